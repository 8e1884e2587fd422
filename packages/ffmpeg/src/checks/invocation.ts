import { topic } from '@recipkg-tests/core';
import { examples, FAILS, FAILS_WITH_NO_FILE, file, raw, recorded, wav } from '../cases.js';
import { COUNT, countFrames, RAMP, SHORT } from '../inputs.js';

const replaced = wav(SHORT, { name: 'old.wav' });

export default topic('invocation', [
  examples('an-existing-file-is-replaced-only-with-consent', [
    ['-y -i short.wav old.wav', replaced],
    ['-i short.wav old.wav -y', replaced],
    ['-i short.wav old.wav < yes.txt', { shows: replaced, stderr: /already exists/ }],
    ['-n -i short.wav out.wav', wav(SHORT)],
    ['-y -n -i short.wav old.wav', FAILS_WITH_NO_FILE],
  ]),
  examples(
    'a-refusal-to-overwrite-exits-0',
    [
      ['-n -i short.wav old.wav < yes.txt', { shows: '', stderr: /already exists/ }],
      ['-nostdin -i short.wav old.wav < yes.txt', { shows: '', stderr: /already exists/ }],
      ['-i short.wav old.wav', { shows: '', stderr: /already exists/ }],
    ],
    { tags: ['quirk'] },
  ),
  examples('an-input-is-never-its-own-output', [
    ['-y -i short.wav -af volume=0 short.wav', FAILS_WITH_NO_FILE],
    ["-i short.wav 'file:a b:c.wav'", wav(SHORT, { name: 'a b:c.wav' })],
  ]),
  examples('pipes-carry-input-and-output', [
    ['-i - out.wav < short.wav', wav(SHORT)],
    ['-i pipe:0 -ss 1.8 -f s16le pipe:1 < ramp.wav > out.s16', file('out.s16', RAMP.slice(18))],
    [`${COUNT} -f rawvideo - > out.raw`, raw(countFrames(0, 1, 2, 3, 4, 5))],
    ['-i short.wav -', FAILS_WITH_NO_FILE],
  ]),
  examples('a-piped-wav-has-no-sizes-and-can-be-read-back', [
    ['-i short.wav -f wav - > out.wav', file('out.wav', 'pcm16, 10 Hz, 1 ch, streamed', SHORT)],
    ['-i short.wav -f wav - > tmp.wav && -i - out.wav < tmp.wav', wav(SHORT)],
  ]),
  recorded('matroska-streams-through-pipes', ['-i - -map 0 -c copy -f matroska - < film.mkv > out.mkv']),
  examples('bad-requests-are-refused', [
    ['-i short.wav out.wav', wav(SHORT)],
    ['-i absent.wav out.wav', { ...FAILS_WITH_NO_FILE, stderr: /absent\.wav/ }],
    ['-i junk.wav out.wav', FAILS_WITH_NO_FILE],
    ['-i short.wav -nosuch 1 out.wav', { ...FAILS_WITH_NO_FILE, stderr: /nosuch/ }],
    ['-i short.wav -c:a nosuch out.wav', { ...FAILS_WITH_NO_FILE, stderr: /nosuch/ }],
    ['-i short.wav -f nosuch out.wav', FAILS_WITH_NO_FILE],
    ['-i short.wav out.nosuch', FAILS_WITH_NO_FILE],
    ['-i short.wav absent/out.wav', FAILS_WITH_NO_FILE],
    ['-i short.wav -an out.wav', FAILS],
    ['-i short.wav', FAILS_WITH_NO_FILE],
  ]),
  examples('the-log-goes-to-stderr-at-its-level', [
    [
      'loud -i short.wav out.wav',
      {
        shows: wav(SHORT),
        stderr:
          /^ffmpeg version [^]*Duration: 00:00:00\.60[^]*Stream #0:0: Audio: pcm_s16le.*10 Hz[^]*time=00:00:00\.60/,
      },
    ],
    [
      'loud -hide_banner -i short.wav out.wav',
      { shows: wav(SHORT), stderr: /^(?![^]*ffmpeg version)[^]*Input #0, wav/ },
    ],
    ['-stats -i short.wav out.wav', { shows: wav(SHORT), stderr: /time=00:00:00\.60/ }],
    ['-loglevel quiet -i absent.wav out.wav', { fails: true, stderr: /^$/ }],
    ['-v level+error -i absent.wav out.wav', { fails: true, stderr: /\[(error|fatal)\] / }],
    ['ffprobe loud -hide_banner short.wav', { shows: '', stderr: /^Input #0, wav[^]*Audio: pcm_s16le/ }],
  ]),
  examples('progress-is-written-as-keys-and-values', [
    [
      `-progress pipe:1 ${COUNT} -f rawvideo tmp.raw`,
      /^frame=6\n[^]*^out_time=00:00:03\.000000\n[^]*^progress=end\n$/m,
    ],
  ]),
  examples('versions-and-required-components-are-listed', [
    ['loud -version', /^ffmpeg version \S+/],
    ['ffprobe loud -version', /^ffprobe version \S+/],
    ...Object.entries({
      filters: 'volume amix asplit crop scale fps',
      encoders: 'pcm_s16le rawvideo ffv1',
      decoders: 'pcm_s16le rawvideo ffv1',
      muxers: 'matroska wav rawvideo',
      demuxers: 'matroska wav rawvideo',
      devices: 'lavfi',
      pix_fmts: 'rgb24 gray yuv420p',
    }).map(([kind, names]): [string, RegExp] => [
      `-${kind}`,
      new RegExp(`^${names.replace(/(\w+) ?/g, '(?=[^]* $1[ ,])')}`),
    ]),
    ['-h filter=crop', /out_w[^]*keep_aspect/],
  ]),
]);
