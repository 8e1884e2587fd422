// What the recipe asks for, in the options that it names. It leaves open the spacing of JSON and the text of errors.
import { createHash } from 'node:crypto';
import { topic } from '@recipkg-tests/core';
import { examples, FAILS, FAILS_WITH_NO_FILE, json, raw, wav, type Example } from '../cases.js';
import { RAMP, rgbFrames, rgbPixel, SHADES, SHORT } from '../inputs.js';
import { packSamples, range } from '../media/numbers.js';

const rgbInput = (size: string, name: string): string =>
  `-f rawvideo -pixel_format rgb24 -video_size ${size} -framerate 4 -i ${name}`;
const RGB = rgbInput('4x4', 'rgb.raw');
const TO_RGB = '-c:v rawvideo -pix_fmt rgb24 -f rawvideo out.raw';
const EACH_FRAME = '-fps_mode passthrough';
const PCM = '-c:a pcm_s16le';
const probe = (args: string): string => `ffprobe -of json ${args}`;

/** An audio track of the Matroska inputs, known by its first sample. */
const track = (first: number, channels = 1): string =>
  wav(
    range(4 * channels, (at) => first + at),
    { rate: 4, channels },
  );

/** Eight frames of ever lighter grey, of which only the first is a key frame. */
const ONE_GROUP = `${rgbInput('2x2', 'shades.raw')} -vf scale=16:16:flags=neighbor -c:v mpeg2video -g 8 -sc_threshold 1000000000 -q:v 2 -pix_fmt yuv420p tmp.mkv`;

function seekInGroup(before: string, codec: string, firstFrame: number): Example {
  const cut = `${before} -i tmp.mkv ${codec} tmp.cut.mkv`;
  const shown = `-i tmp.cut.mkv -vf scale=2:2:flags=neighbor ${EACH_FRAME} ${TO_RGB}`;
  return [
    `${ONE_GROUP} && ${cut} && ${shown}`,
    raw(SHADES.slice(firstFrame).flatMap((shade) => range(12, () => shade))),
  ];
}

const listed = (option: string, ...names: string[]): Example => [
  `loud ${option}`,
  { shows: new RegExp(`^${names.map((name) => String.raw`(?=[^]*(?<![\w-])${name}\b)`).join('')}`), stderr: /^/ },
];

export default topic('recipe', [
  examples('help-and-listings-name-what-the-build-has', [
    ['loud -version', { shows: /version|\d\.\d/i, stderr: /^/ }],
    listed('-h', '-y', '-f'),
    ['loud -buildconf', { shows: /\S/, stderr: /^/ }],
    listed('-formats', 'matroska', 'wav', 'rawvideo'),
    ...['-codecs', '-encoders', '-decoders'].map((option) => listed(option, 'pcm_s16le', 'ffv1', 'mpeg2video')),
    listed('-filters', 'sine', 'amix', 'crop'),
    listed('-protocols', 'file', 'pipe'),
  ]),
  examples('a-sine-becomes-a-mono-wav', [
    [
      `-f lavfi -i sine=frequency=750:duration=2 ${PCM} tmp.wav && ${probe('-show_entries stream=codec_name,sample_rate,channels:format=duration tmp.wav')}`,
      json({
        streams: [{ codec_name: 'pcm_s16le', sample_rate: '44100', channels: 1 }],
        format: { duration: '2.000000' },
      }),
    ],
  ]),
  examples('n-keeps-a-file-and-y-replaces-it', [
    ['-n -i short.wav old.wav', { shows: '', anyStatus: true, stderr: /^/ }],
    ['-y -i short.wav old.wav', wav(SHORT, { name: 'old.wav' })],
  ]),
  examples('a-missing-input-leaves-no-output', [
    ['-i short.wav out.wav', wav(SHORT)],
    ['-i absent.wav out.wav', FAILS_WITH_NO_FILE],
    ['-i junk.wav out.wav', FAILS],
  ]),
  examples('streams-are-chosen-by-flag-or-by-map', [
    ['-i voices.mkv -c:a copy out.wav', track(20)],
    ['-i voices.mkv -map 0:a:2 -c:a copy out.wav', track(30)],
    ['-i voices.mkv -map 0:a -map -0:a:1 -map -0:a:2 -c:a copy out.wav', track(10, 2)],
    ["-i voices.mkv -map '0:v?' -map 0:a:2 -c:a copy out.wav", track(30)],
    ['-i voices.mkv -map 0:v -c:a copy out.mkv', FAILS_WITH_NO_FILE],
    ["-i voices.mkv -map '1:a?' -c:a copy out.mkv", FAILS],
  ]),
  examples('a-copied-stream-keeps-its-hash', [
    [
      '-i voices.mkv -map 0:a:2 -c:a copy tmp.mkv && -i tmp.mkv -c:a copy -f hash -hash sha256 -',
      `SHA256=${createHash('sha256')
        .update(packSamples([30, 31, 32, 33]))
        .digest('hex')}\n`,
    ],
  ]),
  examples('a-graph-mixes-and-splits-by-its-labels', [
    [
      `-i ramp.wav -i short.wav -filter_complex '[0:a]volume=2[l];[1:a]volume=0[r];[l][r]amix=inputs=2:duration=shortest:normalize=0[m]' -map '[m]' ${PCM} out.wav`,
      wav([0, 200, 400, 600, 800, 1000]),
    ],
    [
      `-i ramp.wav -i level.wav -filter_complex '[0:a][1:a]amix=inputs=2:duration=shortest:normalize=0[m]' -map '[m]' ${PCM} out.wav`,
      wav(RAMP.slice(0, 10).map((sample) => sample + 10000)),
    ],
    [
      `-i short.wav -filter_complex '[0:a]asplit=2[l][r];[l]volume=0[mute]' -map '[mute]' ${PCM} a.wav -map '[r]' ${PCM} b.wav`,
      wav([0, 0, 0, 0, 0, 0], { name: 'a.wav' }) + wav(SHORT, { name: 'b.wav' }),
    ],
    [`-i short.wav -filter_complex '[0:a]volume=0' ${PCM} out.wav`, wav([0, 0, 0, 0, 0, 0])],
    ...[
      "'[0:a]volume=2[m]' -map '[other]' out.wav",
      "'[0:a]asplit=2[m][spare]' -map '[m]' out.wav",
      "'[0:a]volume=2[m]' -map '[m]' -c:a copy out.wav",
      "'[0:a]volume=2[m]' -map '[m]' a.wav -map '[m]' b.wav",
    ].map((rest): Example => [`-i short.wav -filter_complex ${rest}`, FAILS]),
  ]),
  examples(
    'times-cut-an-input-or-an-output',
    Object.entries({ '-ss 0.25': [1, 2, 3], '-t 0.75': [0, 1, 2], '-to 0.5': [0, 1], '-ss 0.25 -t 0.5': [1, 2] })
      .flatMap(([times, frames]): Example[] =>
        [`${times} ${RGB}`, `${RGB} ${times}`].map((input) => [`${input} ${TO_RGB}`, raw(rgbFrames(...frames))]),
      )
      .concat([[`${RGB} -t 0.5 -to 0.25 ${TO_RGB}`, raw(rgbFrames(0, 1))]]),
  ),
  examples(
    'only-an-accurate-seek-drops-the-frames-since-the-key-frame',
    [
      [
        `${ONE_GROUP} && ${probe('-select_streams v:0 -show_entries frame=key_frame tmp.mkv')}`,
        /^[^01]*"key_frame": 1([^01]*"key_frame": 0){7}[^01]*$/,
      ],
      seekInGroup('-ss 0.75', `${EACH_FRAME} -c:v ffv1`, 3),
      seekInGroup('-ss 1.5', `${EACH_FRAME} -c:v ffv1`, 6),
      seekInGroup('-noaccurate_seek -ss 0.75', `${EACH_FRAME} -c:v ffv1`, 0),
      seekInGroup('-ss 0.75', '-c:v copy', 0),
    ],
    { tolerance: 6 },
  ),
  examples('a-probe-selects-streams-and-fields', [
    [
      probe(
        '-select_streams a:1 -show_entries stream=index,sample_rate:stream_tags=language:stream_disposition=default voices.mkv',
      ),
      json({ streams: [{ index: 1, sample_rate: '4', disposition: { default: 1 }, tags: { language: 'fra' } }] }),
    ],
    [probe('-show_entries stream=index,nosuch ramp.wav'), json({ streams: [{ index: 0 }] })],
    [
      probe('-show_entries format=format_name,duration ramp.wav'),
      json({ format: { format_name: 'wav', duration: '2.000000' } }),
    ],
    ...['v', 'a:7'].map((none): Example => [
      probe(`-select_streams ${none} -show_entries stream=index voices.mkv`),
      json({ streams: [] }),
    ]),
    [probe('-select_streams a:nosuch -show_entries stream=index voices.mkv'), FAILS],
  ]),
  examples('a-failed-probe-has-an-error-section', [
    [probe('-show_error absent.mkv'), { fails: true, shows: /"error": \{\s+"code": -?\d+,\s+"string": "./ }],
    [probe('-v quiet -show_error absent.mkv'), { fails: true, shows: /"error": \{/, stderr: /^$/ }],
  ]),
  examples('crop-and-neighbour-scaling-keep-exact-pixels', [
    [
      `${RGB} -vf crop=2:2:2:1,scale=4:4:flags=neighbor ${EACH_FRAME} ${TO_RGB}`,
      raw(range(64, (at) => at).flatMap((at) => rgbPixel(at >> 4, 2 + ((at % 4) >> 1), 1 + ((at % 16) >> 3)))),
    ],
    ...['4:6:0:0', '2:0:0:0'].map((area): Example => [`${RGB} -vf crop=${area} ${TO_RGB}`, FAILS]),
  ]),
  examples('fps-repeats-or-drops-frames-and-ffv1-keeps-them', [
    [`${RGB} -vf fps=8 ${EACH_FRAME} ${TO_RGB}`, raw(rgbFrames(0, 0, 1, 1, 2, 2, 3, 3))],
    [`${RGB} -vf fps=2 ${EACH_FRAME} -c:v ffv1 tmp.mkv && -i tmp.mkv ${EACH_FRAME} ${TO_RGB}`, raw(rgbFrames(0, 2))],
    [
      `${RGB} -vf fps=2 ${EACH_FRAME} -c:v ffv1 tmp.mkv && ${probe('-show_entries frame=best_effort_timestamp_time tmp.mkv')}`,
      json({ frames: ['0.000000', '0.500000'].map((time) => ({ best_effort_timestamp_time: time })) }),
    ],
  ]),
]);
