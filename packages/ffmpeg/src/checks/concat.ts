import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, raw, recorded, refusals, TO_RAW, wav } from '../cases.js';
import { COUNT, countFrames, RAMP, SHORT } from '../inputs.js';

export default topic('concat', [
  examples('the-filter-joins-inputs-in-order', [
    ['-i short.wav -i ramp.wav -filter_complex [1][0]concat=v=0:a=1 out.wav', wav([...RAMP, ...SHORT])],
    ['-i short.wav -filter_complex [0][0][0]concat=n=3:v=0:a=1 out.wav', wav([...SHORT, ...SHORT, ...SHORT])],
    [`-t 1 ${COUNT} -ss 2 ${COUNT} -filter_complex concat -r 2 ${TO_RAW}`, raw(countFrames(0, 1, 4, 5))],
    [`-i sizes.mkv -filter_complex [0:0][0:1]concat ${TO_RAW}`, FAILS],
  ]),
  recorded('the-filter-pads-audio-to-keep-segments-in-step', [
    '-i film.mkv -filter_complex [0:v][0:a][0:v][0:a]concat=v=1:a=1[v][a] -map [a] out.wav -map [v] -c:v rawvideo out.mkv',
  ]),
  examples('the-demuxer-reads-a-list', [
    ['-f concat -i list.txt -c copy out.wav', wav([...SHORT, ...RAMP])],
    ['-f concat -i unsafe.txt out.wav', FAILS],
    ['-f concat -safe 0 -i unsafe.txt out.wav', wav(SHORT)],
  ]),
  recorded('the-demuxer-cuts-at-in-and-out-points', ['-f concat -i scenes.txt -map 0:v -c copy out.mkv']),
  examples('the-protocol-joins-bytes', [
    ["-f s16le -ar 10 -i 'concat:short.s16|short.s16' out.wav", wav([...SHORT, ...SHORT])],
  ]),
  recorded('a-list-quotes-names-and-finds-them-beside-itself', [
    '-f concat -safe 0 -i quoted.txt out.wav',
    '-f concat -i crlf.txt out.wav',
    '-f concat -i sub/beside.txt out.wav',
  ]),
  recorded(
    'a-list-places-each-file-in-time',
    [
      '-i spaced.txt -c copy out.mkv',
      '-f concat -i slides.txt -c:v rawvideo out.mkv',
      '-f concat -i list.txt -ss 0.4 -t 0.4 out.wav',
    ],
    { uses: ['demuxer concat', 'decoder pgm'] },
  ),
  refusals(
    'a-bad-list-is-refused',
    each('-f concat § out.wav', '-i list.txt', '-i lost.txt', '-i typo.txt', '-i quoted.txt', '-i empty.wav'),
  ),
]);
