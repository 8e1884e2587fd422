import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, json, recorded } from '../cases.js';
import { RGB } from '../inputs.js';

const probe = (args: string): string => `ffprobe -of json ${args}`;
const indexes = (...found: number[]): string => json({ streams: found.map((index) => ({ index })) });
const select = (specifier: string, input = 'film.mkv'): string =>
  probe(`-select_streams ${specifier} -show_entries stream=index ${input}`);

export default topic('probe', [
  examples('entries-select-fields', [
    [
      probe('-show_entries stream=codec_name,sample_rate,channels,duration stereo.wav'),
      json({ streams: [{ codec_name: 'pcm_s16le', sample_rate: '10', channels: 2, duration: '0.400000' }] }),
    ],
    [
      probe('-show_entries format=format_name,nb_streams,size,duration -i ramp.wav'),
      json({ format: { format_name: 'wav', nb_streams: 1, size: '84', duration: '2.000000' } }),
    ],
    [probe('-show_entries stream=index,nosuch ramp.wav'), indexes(0)],
    [probe('-show_entries stream= ramp.wav'), json({})],
    [probe('-show_entries nosuch=index ramp.wav'), FAILS],
  ]),
  examples('tags-and-dispositions-are-sections', [
    [
      probe('-show_entries stream_tags=language:stream_disposition=default voices.mkv'),
      json({
        streams: [
          { disposition: { default: 0 } },
          { disposition: { default: 1 }, tags: { language: 'fra' } },
          { disposition: { default: 0 }, tags: { language: 'deu' } },
        ],
      }),
    ],
    [probe('-show_entries format_tags=artist tagged.mkv'), json({ format: { tags: { ARTIST: 'Nobody' } } })],
  ]),
  examples('a-specifier-selects-streams', [
    [select('a'), indexes(1)],
    [select('v:0'), indexes(0)],
    [select('2'), indexes(2)],
    [select('a:1', 'voices.mkv'), indexes(1)],
    [select('m:language:deu', 'voices.mkv'), indexes(2)],
    [select('v', 'ramp.wav'), indexes()],
    [select('nosuch'), FAILS],
  ]),
  examples(
    'an-error-can-be-shown-as-data',
    [
      [
        'ffprobe -v quiet -of json -show_error absent.wav',
        { fails: true, stderr: /^$/, shows: json({ error: { code: -2, string: 'No such file or directory' } }) },
      ],
      [probe('-show_error junk.wav'), { fails: true, shows: /"code": -\d+,\s+"string": "[^"]+"/ }],
      [probe('-show_error ramp.wav'), json({})],
      ['ffprobe', FAILS],
    ],
    { tags: ['wording'] },
  ),
  examples('frames-and-packets-are-counted-on-request', [
    [
      probe('-select_streams v -count_frames -show_entries stream=nb_read_frames film.mkv'),
      json({ streams: [{ nb_read_frames: '4' }] }),
    ],
    [
      probe('-select_streams a -count_packets -show_entries stream=nb_read_packets film.mkv'),
      json({ streams: [{ nb_read_packets: '2' }] }),
    ],
  ]),
  recorded('whole-sections-have-every-field', [
    ...each(probe('-show_streams §'), 'stereo.wav', 'deep.wav', 'film.mkv'),
    ...each(probe('-show_format §'), 'ramp.wav', 'tagged.mkv', 'late.mkv'),
    probe('-show_chapters book.mkv'),
    probe('-show_packets -select_streams a film.mkv'),
    probe('-show_frames late.mkv'),
  ]),
  recorded(
    'intervals-limit-what-is-read',
    each(probe('-select_streams v -show_entries packet=pts_time -read_intervals § film.mkv'), '%+#2', '1%', '0.5%1.5'),
  ),
  recorded(
    'packet-data-can-be-dumped-or-hashed',
    each(
      probe('-show_entries packet=data,data_hash § late.mkv'),
      '-show_data',
      '-show_data_hash md5',
      '-show_data_hash crc32',
    ),
  ),
  recorded('the-input-can-be-piped-or-described', [
    probe('-show_entries format=filename,format_name:stream=channels - < stereo.wav'),
    probe(
      '-f rawvideo -pixel_format rgb24 -video_size 4x4 -framerate 4 -show_entries stream=width,pix_fmt,r_frame_rate rgb.raw',
    ),
    probe('-f s16le -show_entries format=format_name short.s16'),
    probe('-print_filename other -show_entries format=filename ramp.wav'),
    `${RGB} -r 2 -c:v ffv1 tmp.mkv && ${probe('-show_entries stream=codec_name,width,height,pix_fmt:frame=pts_time tmp.mkv')}`,
  ]),
]);
