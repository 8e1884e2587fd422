import { topic } from '@recipkg-tests/core';
import { COPIED, DECODED, each, examples, PLAIN_CODECS, recorded, TO_RAW } from '../cases.js';
import { COUNT, SMOOTH } from '../inputs.js';

export default topic('seeking', [
  recorded('a-start-is-included-and-an-end-is-not', [
    ...each(`-i talk.mkv § ${DECODED}`, '-ss 0.999', '-ss 1.001', '-ss 1.3', '-t 0.8', '-to 1.499', '-t 99'),
    ...each(`§ -i talk.mkv ${DECODED}`, '-ss 0.999', '-ss 1.2', '-ss 1.3', '-t 0.8', '-to 1.5'),
  ]),
  recorded('an-empty-range-is-no-error', [
    '-i ramp.wav -t 0 out.wav',
    '-ss 2 -i ramp.wav out.wav',
    `-i talk.mkv -ss 9 ${TO_RAW}`,
    `-i talk.mkv -frames:v 0 ${TO_RAW}`,
  ]),
  recorded('a-duration-beats-an-end-in-either-order', [
    '-i ramp.wav -to 0.3 -t 0.6 out.wav',
    '-i ramp.wav -ss 0.2 -t 0.6 -to 0.4 out.wav',
    '-to 1.5 -t 0.2 -ss 1 -i ramp.wav out.wav',
    '-i ramp.wav -to 0.9 -ss 0.6 out.wav',
  ]),
  recorded('a-seek-from-the-end-counts-back', [
    ...each(
      `§ -i talk.mkv ${DECODED}`,
      '-sseof -1',
      '-sseof -2 -t 0.5',
      '-sseof -9',
      '-sseof -1 -ss 0.5',
      '-sseof -1 -copyts',
    ),
    `-sseof -1.5 -i groups.mkv ${COPIED}`,
  ]),
  recorded('a-negative-start-delays-the-output', [`-ss -1 -i talk.mkv ${DECODED}`, `-i talk.mkv -ss -0.5 ${DECODED}`]),
  recorded('decoding-starts-between-key-frames', [
    ...each(`§ -i groups.mkv ${DECODED}`, '-ss 1', '-ss 2.5 -t 1', '-ss 2 -to 3', '-ss 2 -accurate_seek -copyts'),
    ...each(`§ -i groups.mkv ${DECODED}`, '-ss 2.5 -noaccurate_seek', '-ss 2.5 -noaccurate_seek -accurate_seek'),
    `-i groups.mkv -ss 2 -t 1 ${DECODED}`,
    `-ss 1 -i groups.mkv -ss 1.5 ${DECODED}`,
  ]),
  recorded('a-copy-starts-at-a-key-frame', [
    ...each(`§ -i groups.mkv ${COPIED}`, '-ss 1', '-ss 1.5', '-ss 2.5', '-ss 2 -t 1', '-ss 2 -to 3.5', '-ss 2 -copyts'),
    ...each(`-i groups.mkv § ${COPIED}`, '-ss 0.5', '-ss 2 -t 1.5', '-t 1.25', '-ss 0.5 -copyinkf'),
    `-ss 2 -i groups.mkv -copypriorss 0 ${COPIED}`,
    '-ss 2 -i groups.mkv -c:v copy -c:a pcm_s16le out.mkv',
    '-ss 2.5 -i groups.mkv -c:v rawvideo -c:a copy out.mkv',
  ]),
  recorded(
    'negative-times-are-shifted-as-told',
    each(
      '-ss 2 -i groups.mkv -an -c copy -bitexact § -f framecrc -',
      '',
      '-avoid_negative_ts make_zero',
      '-avoid_negative_ts make_non_negative -output_ts_offset 3',
    ),
  ),
  recorded('frames-can-be-skipped-before-decoding', [`-skip_frame nokey -ss 1 -i groups.mkv -an ${DECODED}`]),
  recorded('times-count-from-the-start-of-the-file', [
    ...each(
      `§ -i offset.mkv ${DECODED}`,
      '-ss 1',
      '-t 1',
      '-seek_timestamp 1 -ss 11.5',
      '-copyts -ss 2',
      '-copyts -t 1',
    ),
    ...each(
      `-i offset.mkv § ${DECODED}`,
      '-ss 2',
      '-copyts -ss 11',
      '-copyts -to 11',
      '-copyts -start_at_zero -to 1.5',
    ),
    ...each(`§ -i offset.mkv ${COPIED}`, '-ss 1.5', '-copyts -start_at_zero -ss 1'),
  ]),
  recorded('inputs-are-shifted-against-each-other', [
    ...each(
      `-i talk.mkv § -map 0:v -map 1:a ${DECODED}`,
      '-itsoffset -1 -i talk.mkv',
      '-i offset.mkv',
      '-i offset.mkv -copyts',
      '-isync 0 -i offset.mkv',
    ),
    `-itsoffset 0.25 -i talk.mkv -i talk.mkv -map 0:v -map 1:a ${COPIED}`,
    `-itsscale 0.5 -i talk.mkv -an ${COPIED}`,
  ]),
  recorded('an-input-is-cut-before-filters-and-an-output-after', [
    ...each(`-i talk.mkv -an -vf setpts=2*PTS § ${DECODED}`, '-t 2', '-ss 3'),
    ...each(`§ -i talk.mkv -an -vf setpts=2*PTS ${DECODED}`, '-t 2', '-ss 2'),
    `-ss 1 -i talk.mkv -an -vf trim=0.5:1.5 ${DECODED}`,
    `-ss 1 -copyts -i talk.mkv -an -vf trim=0.5:1.5 ${DECODED}`,
    '-i ramp.wav -af areverse -t 0.3 out.wav',
    '-t 0.3 -i ramp.wav -af areverse out.wav',
  ]),
  recorded('trim-keeps-times-and-joins-its-limits', [
    ...each(
      `-i talk.mkv -an -vf trim=§ ${DECODED}`,
      '1:2',
      'start=0.5:duration=1',
      'start_pts=1500:end_pts=2500',
      'end_frame=2:end=2',
      'start_frame=4:start=1',
    ),
    ...each(`-i talk.mkv -vn -af atrim=§ ${DECODED}`, 'end_sample=3', 'start_pts=2:end_pts=5', 'start=1:duration=0.75'),
  ]),
  recorded('a-count-of-frames-ends-the-output', [
    `${COUNT} -r 4 -frames:v 3 ${TO_RAW}`,
    `${COUNT} -frames 5 -t 1 ${TO_RAW}`,
    `-i groups.mkv -an -vframes 4 ${COPIED}`,
    '-i talk.mkv -aframes 2 out.wav',
    '-i talk.mkv -frames:a 3 -c copy out.wav',
    `${COUNT} -frames:v 1 -f rawvideo a.raw -frames:v 4 -f rawvideo b.raw`,
  ]),
  recorded('a-count-of-data-packets-ends-the-output', [
    '-f data -raw_packet_size 2 -i short.s16 -map 0 -c pcm_s16le -dcodec copy -dframes 2 -f data out.s16',
  ]),
  examples('a-size-limit-ends-the-output', [
    [
      `${SMOOTH} -fs 400 -f rawvideo tmp.raw && ffprobe -f u8 -of csv -show_entries format=size tmp.raw`,
      'format,768\n',
    ],
  ]),
  recorded('a-loop-repeats-the-whole-input', [
    '-stream_loop 2 -i unit.wav out.wav',
    '-stream_loop 0 -i stereo.wav out.wav',
    '-stream_loop -1 -i short.wav -t 1.5 out.wav',
    `-stream_loop 1 -i late.mkv ${COPIED}`,
  ]),
  recorded('shortest-cuts-whichever-stream-is-longer', [
    `-i late.mkv -i ramp.wav -shortest ${DECODED}`,
    '-i late.mkv -i ramp.wav -map 0:v -map 1:a -c:v copy -c:a pcm_s16le -shortest out.mkv',
    `-i talk.mkv -i level.wav -map 0:v -map 1 -shortest ${COPIED}`,
    `-i late.mkv -i ramp.wav -shortest ${PLAIN_CODECS} a.mkv ${PLAIN_CODECS} b.mkv`,
  ]),
  recorded('shortest-ends-an-endless-stream', [
    `-loop 1 -framerate 2 -i pic1.pgm -i book.mkv -map_chapters -1 -shortest ${DECODED}`,
  ]),
  recorded('a-jump-in-time-is-closed-beyond-a-threshold', [
    ...each(`§ -i jump.ts ${COPIED}`, '', '-dts_delta_threshold 2', '-copyts'),
    `-dts_error_threshold 100 -i hours.mkv ${COPIED}`,
  ]),
]);
