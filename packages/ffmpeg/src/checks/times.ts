// How a time is written. Each option parses its own, so each is tried with several forms.
import { topic } from '@recipkg-tests/core';
import { COPIED, DECODED, each, recorded, refusals } from '../cases.js';

const shifted = (...times: string[]): string[] => each(`-itsoffset § -i late.mkv ${COPIED}`, ...times);

export default topic('times', [
  recorded(
    'a-clock-counts-from-the-right',
    shifted('1:02', '01:02:03', '100:00:00', '59:59.999', '00:00:07.04', '00:09:09'),
  ),
  recorded('seconds-have-a-decimal-fraction', shifted('4000', '1.05', '1.005', '010', '0.1234567')),
  recorded('a-unit-scales-the-number', shifted('1.5s', '1500ms', '20.9ms', '2500000us')),
  recorded(
    'a-minus-applies-to-the-whole-time',
    each(`-copyts -itsoffset § -i offset.mkv -an ${COPIED}`, '-1.25', '-0:00.5', '-750ms'),
  ),
  recorded('each-option-reads-minutes-and-hours', [
    ...each(
      `§ -i hours.mkv ${DECODED}`,
      '-ss 1:02',
      '-ss 01:02:05.000',
      '-t 1:00',
      '-to 00:10:00.5',
      '-sseof -25:40:00',
      '-ss 59 -t 1:00:00',
    ),
    ...each(
      `-i hours.mkv § ${DECODED}`,
      '-ss 10:00',
      '-ss 25:50:00',
      '-t 1:00:01',
      '-to 1:03',
      '-ss 59000ms -to 62500ms',
    ),
    `-i late.mkv -output_ts_offset 1:01.5 ${COPIED}`,
  ]),
  recorded(
    'a-filter-reads-the-same-forms',
    each(
      `-i hours.mkv -vf § ${DECODED}`,
      String.raw`"trim=start='1\:00':end='1\:00\:00'"`,
      'trim=duration=1500ms',
      String.raw`'trim=start=10\\:00'`,
    ),
  ),
  refusals('a-bad-time-is-refused', [
    ...shifted('1', '.5', '1,5', '1m', '0:60', '60:00', '00:00:01:00', "''", '"\'1\'"'),
    ...each(`§ -i talk.mkv ${COPIED}`, '-ss 1x', '-sseof 1', '-ss 2 -to 1'),
    ...each(`-i talk.mkv § ${COPIED}`, '-t 1min', '-ss 1 -to 1'),
  ]),
  recorded('a-date-is-stored-in-utc', [
    ...each('-i unit.wav -timestamp § -f ffmetadata -fflags +bitexact out.txt', '2020-02-29T23:59:58Z'),
    ...each(
      '-i unit.wav -metadata creation_time=§ -c copy tmp.mkv && ffprobe -of json -show_entries format_tags=creation_time tmp.mkv',
      "'2021-03-04 05:06:07'",
      '2021-03-04T05:06:07.25+02:00',
    ),
  ]),
]);
