import { topic } from '@recipkg-tests/core';
import { COPIED, DECODED, each, examples, FAILS, probed, recorded, refusals, TO_RAW } from '../cases.js';

const mapped = (...maps: string[]): string[] => each(`-i show.mkv § ${COPIED}`, ...maps);
const selected = (input: string, ...specifiers: string[]): string[] =>
  each(`ffprobe -of json -select_streams § -show_entries stream=index ${input}`, ...specifiers);

/** Sound with a cover picture, and a video stream after that. */
const WITH_COVER =
  '-i tone.wav -i pic1.pgm -i groups.mkv -map 0 -map 1 -map 2:v -c:a alac -c:v:0 png -c:v:1 copy -disposition:v:0 attached_pic tmp.mp4';

export default topic('specifiers', [
  recorded('an-index-counts-within-what-comes-before-it', [
    ...mapped('-map 0:a:1', '-map 0:v:1', '-map 0:V:0', '-map 0:s:1'),
    ...mapped('-map 0:a', '-map 0:s', '-map 0:0 -map 0:t'),
    ...each('-i crowd.mkv -map § out.wav', '0:10', '0:a:11'),
  ]),
  recorded(
    'a-map-selects-by-tag-or-disposition',
    mapped(
      ...['-map 0:m:language:eng', '-map 0:a:m:language:eng', '-map 0:m:title'],
      ...[
        '-map 0:m:LANGUAGE:fra',
        String.raw`-map '0:m:title:Notes\: 2'`,
        '-map 0:disp:default',
        '-map 0:a:disp:comment',
      ],
      ...['-map 0:disp:forced:0'],
    ),
  ),
  recorded(
    'maps-add-and-remove-in-order',
    mapped(
      ...['-map 0 -map -0:a:1', '-map 0 -map -0:m:language:eng', '-map 0:a -map -0:a -map 0:a:2'],
      ...['-map 0:0 -map 0:0 -map 0:1 -map -0:0', '-map 0:v -map -0:d', '-map 0 -map -0:t -map -0:4'],
      ...['-map 0:s:1 -map 0:a:2 -map 0:v:0', '-map 0 -vn -sn', '-map 0:a:0 -map 0:v:0 -an'],
    ),
  ),
  recorded('a-negative-map-keeps-to-its-input', [
    `-i film.mkv -i voices.mkv -map 0:a -map 1:a -map -1:a:0 ${COPIED}`,
    `-i film.mkv -i film.mkv -map 0 -map 1 -map -0 -map -1:s ${COPIED}`,
  ]),
  recorded('an-optional-map-takes-what-there-is', [
    ...mapped("-map '0:a:1?'", "-map '0:a:3?' -map 0:1", "-map '0:d?' -map '0:s?'"),
    ...mapped("-map '0:m:language:ita:?' -map 0:2", "-map '0:m:language:fra:?'"),
    "-i short.wav -map '0:v?' out.wav",
  ]),
  refusals('a-bad-map-is-refused', [
    ...mapped('-map 0:a:0', '-map 1', '-map 0:8', '-map 0:a:3', '-map 0.1', '-map 0:a:v'),
    ...mapped('-map 0:m:language:ita', '-map 0:m:language:ENG', '-map [0:a]'),
    ...mapped('-map 0:s -tag:s:s:0 text', '-map 0:a -c:x copy'),
  ]),
  recorded(
    'an-output-specifier-counts-the-output-streams',
    each(
      '-i show.mkv -map 0:4 -map 0:5 -map 0:1 -map 0:0 -c copy § out.mkv',
      ...['-c:1 pcm_s24le', '-codec:a:0 pcm_s32le', '-c:a:2 pcm_s24le', '-c:a pcm_s24le -c:a:1 copy'],
      ...[
        '-c:v:1 rawvideo -filter:v:1 crop=1:1:1:0',
        '-c:v rawvideo -r:v:0 4',
        '-c:v rawvideo -s:2 4x1 -sws_flags neighbor',
      ],
      ...[
        '-c:a pcm_s16le -filter:3 volume=2',
        '-c:a pcm_s16le -af volume=3',
        '-c:a pcm_s16le -filter:a volume=2 -filter:a:0 volume=4',
      ],
      ...['-metadata:s:1 title=One', '-metadata:s:a:1 title=Two', '-disposition:2 forced'],
    ),
  ),
  recorded('each-stream-has-its-own-rate-layout-and-format', [
    `-i show.mkv -map 0:a -ar 8000 -ar:a:1 16000 -ac:a:2 2 -ac:1 1 -t 0 ${DECODED}`,
    `-i sizes.mkv -map 0 -pix_fmt:v:1 gray16le -f streamhash -hash crc32 -`,
  ]),
  recorded('an-input-specifier-counts-the-input-streams', [
    ...each(`§ -i show.mkv -map 0:a ${DECODED}`, '-discard:3 all', '-c:a:2 pcm_u16le'),
    ...each(`§ -i show.mkv -map 0:v ${DECODED}`, '-r:v:1 10', '-itsscale:1 3'),
  ]),
  recorded('one-stream-of-each-kind-is-chosen', [
    ...mapped('', '-vn -an'),
    `-i favoured.mkv ${COPIED}`,
    `-i late.mkv -i sizes.mkv ${COPIED}`,
    `-i late.mkv -i short.wav ${COPIED}`,
    `-i film.mkv -i show.mkv -vn -an ${COPIED}`,
    ...each(`§ -i show.mkv -i film.mkv ${COPIED}`, '-vn', '-sn', '-discard:3 all'),
    `-i show.mkv -f wav out.wav ${TO_RAW}`,
    '-i six.wav -i stereo.wav -c copy out.wav',
    `-i show.mkv -filter_complex [0:a:2]volume=2 -sn ${DECODED}`,
  ]),
  recorded(
    'a-transport-stream-has-programs-and-ids',
    [
      ...each(`-i air.ts -map § ${DECODED}`, '0:p:2', '0:p:2:1', '0:p:2:v:0', '0:i:258', "'0:#0x100'"),
      ...selected('air.ts', 'p:2', 'i:0x101'),
    ],
    { uses: ['muxer mpegts'] },
  ),
  recorded('programs-and-ids-can-be-written', [
    probed('-i air.ts -map 0 -c copy -streamid 0:300 -streamid 2:0x200', 'tmp.ts', 'stream=id'),
    probed(
      '-i air.ts -map 0 -c copy -program title=News:program_num=7:st=0:st=2 -program st=1',
      'tmp.ts',
      'program=program_num,nb_streams:program_tags=service_name',
    ),
  ]),
  examples('a-stream-of-unknown-kind-needs-a-decision', [
    ['-i strange.ts -map 0 -c copy -f streamhash -', FAILS],
    ['-i strange.ts -map 0 -c copy -ignore_unknown -f streamhash -', /^0,v,SHA256=\w+\n$/],
    ['-i strange.ts -map 0 -c copy -copy_unknown -f streamhash -', /^0,v,SHA256=\w+\n1,\?,SHA256=\w+\n$/],
  ]),
  recorded('a-probe-takes-every-form', [
    ...selected('show.mkv', 'a', 'a:2', 's:1', 't', '4', 'V', 'm:language', 'a:m:language:eng'),
  ]),
  recorded('capital-v-leaves-cover-pictures-out', [
    ...each(
      `${WITH_COVER} && ffprobe -of json -select_streams § -show_entries stream=codec_name:stream_disposition=attached_pic tmp.mp4`,
      'v',
      'V',
    ),
    `${WITH_COVER} && -i tmp.mp4 -map 0:V ${COPIED}`,
  ]),
]);
