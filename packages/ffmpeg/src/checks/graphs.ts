import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, file, recorded, wav } from '../cases.js';
import { RAMP, SHORT } from '../inputs.js';

const times = (factor: number): number[] => RAMP.map((sample) => sample * factor);

export default topic('graphs', [
  examples(
    'volume-feeds-a-mix',
    [
      [
        "-i ramp.wav -i level.wav -filter_complex '[0]volume=0.5[a];[1]volume=0.5[b];[a][b]amix=duration=shortest:normalize=0' out.wav",
        wav(RAMP.slice(0, 10).map((sample) => sample / 2 + 5000)),
      ],
      ['-i ramp.wav -i ramp.wav -i ramp.wav -lavfi amix=inputs=3 out.wav', wav(RAMP)],
      ["-i ramp.wav -i ramp.wav -lavfi 'amix=weights=1 3:normalize=0' out.wav", wav(times(4))],
      [
        '-i level.wav -i ramp.wav -lavfi amix=duration=longest:normalize=0 out.wav',
        wav(RAMP.map((sample, at) => sample + (at < 10 ? 10000 : 0))),
      ],
    ],
    { tolerance: 1 },
  ),
  examples('a-split-feeds-two-files', [
    [
      "-i short.wav -filter_complex 'asplit[x][y];[x]volume=0[a];[y]volume=1[b]' -map [a] a.wav -map [b] b.wav",
      wav(
        SHORT.map(() => 0),
        { name: 'a.wav' },
      ) + wav(SHORT, { name: 'b.wav' }),
    ],
  ]),
  examples('bad-wiring-is-refused', [
    ["-i ramp.wav -filter_complex '[0:a]volume=2[a]' -map [a] out.wav", wav(times(2))],
    ["-i ramp.wav -filter_complex '[0:a]volume=2[a]' -map [b] out.wav", FAILS],
    ["-i ramp.wav -filter_complex '[0:v]volume=2' out.wav", FAILS],
    ["-i ramp.wav -filter_complex '[1:a]volume=2' out.wav", FAILS],
    ["-i ramp.wav -filter_complex 'asplit[a][b]' -map [a] out.wav", FAILS],
    ["-i ramp.wav -filter_complex 'volume=2[a]' -map [a] a.wav -map [a] b.wav", FAILS],
    ["-i ramp.wav -filter_complex 'volume=2[a]' -map [a] -c copy out.wav", FAILS],
    ['-i ramp.wav -af volume=2 -c:a copy out.wav', FAILS],
    ['-i ramp.wav -af asplit out.wav', FAILS],
    ['-i ramp.wav -af crop=1:1 out.wav', FAILS],
  ]),
  examples('an-unlabelled-output-comes-before-mapped-streams', [
    [
      '-i short.wav -filter_complex [0:a]volume=0 -map 0:a -c:a pcm_s16le out.mkv',
      file(
        'out.mkv',
        'track A_PCM/INT/LIT, 10 Hz, 1 ch, default',
        'from 0',
        SHORT.map(() => 0),
        'track A_PCM/INT/LIT, 10 Hz, 1 ch',
        'from 0',
        SHORT,
      ),
    ],
  ]),
  examples('filter-options-are-named-placed-quoted-or-computed', [
    ...each(
      '-i ramp.wav § out.wav',
      '-af volume=volume=4',
      "-af ' volume=2 , volume@second=2 '",
      `-af "volume='max(1,4)'"`,
      "-af 'volume=if(gt(2\\,1)\\,2^2\\,0)'",
      '-af volume=9 -af volume=4',
      '-/af graph.txt',
    ).map((command): [string, string] => [command, wav(times(4))]),
    ['-i ramp.wav -af volume=nosuch=1 out.wav', FAILS],
    ['-i ramp.wav -af nosuch out.wav', FAILS],
  ]),
  recorded(
    'lavfi-makes-sound',
    each(
      '-f lavfi -i § out.wav',
      'sine=f=1000:r=8000:d=0.003',
      'anullsrc=r=10:cl=stereo -t 0.3',
      "'aevalsrc=t/2|-n/8:s=4:d=1'",
    ),
    { tolerance: 1 },
  ),
  recorded(
    'lavfi-makes-pictures',
    each('-f lavfi -i § out.y4m', 'color=red:s=2x2:r=2:d=1', 'color=c=0x102030:s=4x2:r=ntsc -frames:v 1'),
    { tolerance: 1 },
  ),
]);
