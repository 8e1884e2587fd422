import { topic } from '@recipkg-tests/core';
import { COPIED, examples, FAILS, raw, refusals, TO_RAW, wav, type Example } from '../cases.js';
import { COUNT, RAMP } from '../inputs.js';

const exits = (status: number, ...commands: string[]): Example[] =>
  commands.map((command) => [command, { fails: true, status }]);

/** Of its three pictures, the second cannot be decoded. */
const TORN = `-i torn%d.pgm -fps_mode passthrough ${TO_RAW}`;
const SURVIVES = { shows: raw([65, 66, 69, 70]), stderr: /\S/ };

export default topic('exits', [
  examples('a-decoding-error-is-survived-unless-forbidden', [
    [TORN, SURVIVES],
    [`-xerror ${TORN}`, FAILS],
    ['-xerror -i unit.wav out.wav', wav([1000])],
    [`-max_error_rate 0.5 ${TORN}`, SURVIVES],
    [`-max_error_rate 0.1 ${TORN}`, FAILS],
  ]),
  examples('an-empty-output-fails-only-on-request', [
    ['-abort_on empty_output -i ramp.wav -ss 1.9 out.wav', wav(RAMP.slice(19))],
    ['-abort_on empty_output -i ramp.wav -ss 5 out.wav', FAILS],
    [`-abort_on empty_output -i film.mkv -ss 1.5 ${COPIED}`, /^at 0: 30 31$/m],
    [`-abort_on empty_output_stream -i film.mkv -ss 1.5 ${COPIED}`, FAILS],
  ]),
  examples('one-allocation-can-be-limited', [
    ['-max_alloc 100000000 -i unit.wav out.wav', wav([1000])],
    ['-max_alloc 100 -i unit.wav out.wav', { fails: true, stderr: /^/ }],
    ['ffprobe -max_alloc 100000000 -of csv -show_entries format=size unit.wav', 'format,46\n'],
    ['ffprobe -max_alloc 100 -show_format unit.wav', { fails: true, stderr: /^/ }],
  ]),
  refusals('one-bad-output-fails-the-whole-command', [
    '-i talk.mkv a.wav -c copy b.mkv',
    '-i talk.mkv a.wav absent/b.wav',
    '-i talk.mkv a.wav -map 0:s b.mkv',
    '-i talk.mkv -map 0 -c copy out.wav',
    '-i late.mkv out.wav',
    '-i talk.mkv -c:a ffv1 -c:v copy out.mkv',
    '-i talk.mkv -c:a pcm_s16le -sample_fmt flt out.wav',
    '-i talk.mkv -c:v copy -c:a copy -vf fps=1 out.mkv',
    '-i talk.mkv -c copy -bsf:v nosuch out.mkv',
    '-i unit.wav -attach yes.txt -c copy out.mkv',
    '-c:a nosuch -i unit.wav out.wav',
  ]),
  examples('a-stream-that-was-not-examined-lacks-its-size', [
    [`-find_stream_info -i jump.ts ${COPIED}`, /^track V_MPEG2, 2x2/m],
    [`-nofind_stream_info -i jump.ts ${COPIED}`, FAILS],
  ]),
  examples('looking-at-an-input-exits-1', [
    [
      'loud -i tone.wav',
      {
        fails: true,
        status: 1,
        shows: '',
        stderr: /Stream #0:0: Audio: pcm_s16le[^]*At least one output file must be specified\n$/,
      },
    ],
    ...exits(1, 'loud', 'ffprobe absent.wav', 'ffprobe -show_format junk.wav'),
  ]),
  examples(
    'the-status-tells-the-cause',
    [
      ...exits(254, '-i absent.wav out.wav', '-i unit.wav absent/out.wav'),
      ...exits(183, '-i junk.wav out.wav'),
      ...exits(8, '-i unit.wav -nosuch 1 out.wav', '-i unit.wav -c:a nosuch out.wav', '-i unit.wav -af nosuch out.wav'),
      ...exits(
        234,
        '-i unit.wav -map 0:v out.wav',
        '-i unit.wav -t soon out.wav',
        '-i unit.wav out.nosuch',
        `${COUNT} -vf crop=9:9 ${TO_RAW}`,
      ),
      ...exits(69, `-max_error_rate 0 ${TORN}`),
    ],
    { tags: ['quirk'] },
  ),
  examples(
    'errors-have-the-words-that-scripts-look-for',
    Object.entries({
      '-i absent.wav out.wav': /No such file or directory\n$/,
      '-i junk.wav out.wav': /Invalid data found when processing input\n$/,
      '-i unit.wav -nosuch 1 out.wav': /Unrecognized option 'nosuch'/,
      '-i unit.wav -c:a nosuch out.wav': /Unknown encoder 'nosuch'/,
      '-i unit.wav -af nosuch out.wav': /No such filter: 'nosuch'/,
      '-i unit.wav -map 0:v out.wav': /matches no streams/,
      '-i late.mkv out.wav': /does not contain any stream/,
      'ffprobe absent.wav': /^absent\.wav: No such file or directory\n$/,
    }).map(([command, stderr]): Example => [command, { fails: true, stderr }]),
    { tags: ['wording'] },
  ),
]);
