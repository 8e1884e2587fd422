import { topic } from '@recipkg-tests/core';
import { COPIED, DECODED, each, examples, FAILS, probed, recorded, refusals, TO_RAW } from '../cases.js';
import { COUNT, GRID } from '../inputs.js';

const CHECKSUMS = '-bitexact -f framecrc -';

export default topic('rates', [
  recorded(
    'a-rate-is-a-fraction-a-decimal-or-a-name',
    each(
      '-f rawvideo -pix_fmt gray -s 4x4 -r § -i grid.raw out.y4m',
      '30000/1001',
      '29.97',
      '23.976',
      '0.5',
      '3:2',
      'ntsc',
      'ntsc-film',
    ),
  ),
  recorded('an-input-rate-retimes-and-an-output-rate-resamples', [
    ...each(`§ -i talk.mkv -an ${DECODED}`, '-r 1', '-r 5/2'),
    ...each(`-i talk.mkv -an § ${DECODED}`, '-r 1', '-r 3 -fps_mode cfr', '-r 4 -vf fps=1'),
    `-r 4 -i talk.mkv -r 2 ${TO_RAW}`,
    ...each(`${COUNT} § out.y4m`, '-r 3', '-fpsmax 60', '-r 1 -frame_drop_threshold 0.4'),
  ]),
  recorded('uneven-frames-are-evened-only-when-asked', [
    ...each(
      `-i uneven.mkv § ${DECODED}`,
      '-r 2 -fps_mode cfr',
      '-fps_mode passthrough -enc_time_base demux',
      '-vf fps=2',
    ),
    `-i uneven.mkv ${COPIED}`,
    `-copyts -i late.mkv -fps_mode cfr ${DECODED}`,
  ]),
  refusals(
    'contradictory-rates-are-refused',
    each(`${COUNT} § ${TO_RAW}`, '-r 4', '-r 4 -fpsmax 5', '-r 4 -fps_mode passthrough', '-r 1/0'),
  ),
  recorded('time-bases-can-be-chosen', [
    ...each(
      `-i late.mkv § ${CHECKSUMS}`,
      '-enc_time_base 1:10',
      '-enc_time_base:v demux',
      '-c copy -time_base 1/90000',
    ),
    `-i talk.mkv -t 1 ${CHECKSUMS}`,
  ]),
  examples('a-codec-s-own-rates-can-be-overruled', [
    [probed(`${GRID} -c:v mpeg1video -r 26`, 'tmp.mkv', 'stream=avg_frame_rate'), /"25\/1"/],
    [`${GRID} -c:v mpeg1video -r 25 -force_fps out.mkv`, /^frames at 0$/m],
    [`${GRID} -c:v mpeg1video -r 26 -force_fps tmp.mkv`, FAILS],
  ]),
  recorded(
    'a-transport-stream-starts-after-its-delay',
    each(
      probed('-i groups.mkv -an -c copy §', 'tmp.ts', 'format=start_time'),
      '',
      '-muxdelay 0',
      '-muxdelay 2 -output_ts_offset 5',
    ),
  ),
  recorded('a-program-stream-starts-after-its-preload', [
    probed('-i tone.wav -ar 32000 -c:a mp2 -muxdelay 4 -muxpreload 3 -f mpeg', 'tmp.mpg', 'format=start_time'),
  ]),
]);
