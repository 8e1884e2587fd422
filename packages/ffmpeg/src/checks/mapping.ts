import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, FAILS_WITH_NO_FILE, raw, recorded, TO_RAW, wav } from '../cases.js';
import { RAMP, SHORT } from '../inputs.js';
import { range } from '../media/numbers.js';

/** An audio track of the Matroska inputs, known by its first sample. */
const track = (first: number, channels = 1): string =>
  wav(
    range(4 * channels, (at) => first + at),
    { rate: 4, channels },
  );

export default topic('mapping', [
  examples('the-default-audio-stream-beats-more-channels', [
    ['-i voices.mkv -c copy out.wav', track(20)],
    ['-i unflagged.mkv -c copy out.wav', track(50, 2)],
  ]),
  recorded(
    'inputs-compete-by-flag-and-channels',
    each('§ -c copy out.wav', '-i voices.mkv -i stereo.wav', '-i short.wav -i stereo.wav', '-i short.wav -i ramp.wav'),
  ),
  examples('the-largest-picture-is-chosen', [
    [`-i sizes.mkv ${TO_RAW}`, raw([3, 4, 5, 6])],
    [`-i sizes.mkv -map 0:v:0 ${TO_RAW}`, raw([1, 2])],
  ]),
  examples('a-map-names-a-stream', [
    ['-i voices.mkv -map 0:2 out.wav', track(30)],
    ['-i film.mkv -map 0:a:0 out.wav', track(70)],
    ['-i voices.mkv -map 0:m:language:deu out.wav', track(30)],
    ['-i ramp.wav -i short.wav -map 1 out.wav', wav(SHORT)],
  ]),
  examples('a-negative-map-removes-streams', [
    ['-i voices.mkv -map 0:a -map -0:a:0 -map -0:a:1 -c copy out.wav', track(30)],
    ['-i film.mkv -map 0 -map -0:v -map -0:s out.wav', track(70)],
  ]),
  examples('only-an-optional-map-may-match-nothing', [
    ["-i ramp.wav -map '0:v?' -map 0:a out.wav", wav(RAMP)],
    ['-i ramp.wav -map 0:v out.wav', FAILS_WITH_NO_FILE],
    ["-i ramp.wav -map '1:a?' -map 0:a out.wav", FAILS_WITH_NO_FILE],
    ['-i voices.mkv -map 0 out.wav', FAILS],
  ]),
  recorded(
    'streams-follow-the-order-of-maps',
    each('-i film.mkv -i voices.mkv § -c copy out.mkv', '-map 1:2 -map 0:v -map 1:0', '-map 0:a -map 0:a', '-map 0'),
  ),
  recorded('a-kind-of-stream-can-be-left-out', [
    ...each('-i film.mkv § -c copy out.mkv', '-vn', '-an', '-sn'),
    '-an -i film.mkv -i short.wav -map 0 -map 1 -c copy out.mkv',
  ]),
  examples('a-data-stream-can-be-left-out', [
    ['-f data -i yes.txt -i short.wav -map 0 -map 1 -dn out.wav', wav(SHORT)],
    ['-f data -i yes.txt -i short.wav -map 0 -map 1 out.wav', FAILS],
  ]),
  recorded(
    'options-apply-to-the-streams-that-they-specify',
    each(
      '-i voices.mkv -map 0:1 -map 0:2 § out.mkv',
      '-c:a pcm_s16le -c:a:1 pcm_s24le',
      '-c:a:1 pcm_s24le -codec pcm_s16le',
      '-acodec pcm_s16le -filter:a:0 volume=2 -ac:a:1 2',
    ),
  ),
  examples('options-end-at-the-next-file', [
    [
      '-i ramp.wav -t 0.2 a.wav -af volume=2 b.wav c.wav',
      wav([0, 100], { name: 'a.wav' }) +
        wav(
          RAMP.map((sample) => sample * 2),
          { name: 'b.wav' },
        ) +
        wav(RAMP, { name: 'c.wav' }),
    ],
    ['-t 0.1 -i ramp.wav -i short.wav -map 1 out.wav', wav(SHORT)],
    ['-af volume=2 -i ramp.wav out.wav', FAILS_WITH_NO_FILE],
  ]),
]);
