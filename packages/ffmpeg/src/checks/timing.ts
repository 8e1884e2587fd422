import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, raw, recorded, TO_RAW, wav } from '../cases.js';
import { COUNT, countFrames, RAMP, RGB, rgbFrames, SHORT } from '../inputs.js';

const ramp = (from: number, to?: number): string => wav(RAMP.slice(from, to));
const frames = (...numbers: number[]): string => raw(countFrames(...numbers));
const TO_MKV = '-c:v rawvideo out.mkv';

export default topic('timing', [
  examples('audio-is-cut-to-the-sample', [
    ['-ss 0.7 -i ramp.wav out.wav', ramp(7)],
    ['-i ramp.wav -ss 0.7 out.wav', ramp(7)],
    ['-t 0.4 -i ramp.wav out.wav', ramp(0, 4)],
    ['-i ramp.wav -ss 0.5 -t 0.3 out.wav', ramp(5, 8)],
    ['-sseof -0.3 -i ramp.wav out.wav', ramp(17)],
    ['-i ramp.wav -ss 5 out.wav', wav([])],
  ]),
  examples('an-input-seek-restarts-the-clock', [
    ['-ss 0.5 -i ramp.wav -to 0.8 out.wav', ramp(5, 13)],
    ['-ss 0.5 -to 0.9 -i ramp.wav out.wav', ramp(5, 9)],
    ['-i ramp.wav -ss 0.5 -to 0.8 out.wav', ramp(5, 8)],
    ['-ss 0.5 -i ramp.wav -ss 0.5 out.wav', ramp(10)],
    ['-ss 0.5 -i ramp.wav -copyts -to 0.8 out.wav', ramp(5, 8)],
  ]),
  examples('times-have-several-forms', [
    ['-i ramp.wav -ss 00:00:01.5 out.wav', ramp(15)],
    ['-i ramp.wav -ss 0:01 -t 200ms out.wav', ramp(10, 12)],
    ['-i ramp.wav -t 300000us -to 1 out.wav', ramp(0, 3)],
    ['-i ramp.wav -ss soon out.wav', FAILS],
    ['-i ramp.wav -ss 1 -to 0.5 out.wav', FAILS],
  ]),
  examples('video-is-cut-to-the-frame', [
    [`-ss 1 ${COUNT} ${TO_RAW}`, frames(2, 3, 4, 5)],
    [`${COUNT} -ss 0.5 -t 1 ${TO_RAW}`, frames(1, 2)],
    [`${COUNT} -frames:v 2 ${TO_RAW}`, frames(0, 1)],
    [`${COUNT} -ss 2 -vframes 1 ${TO_RAW}`, frames(4)],
  ]),
  recorded(
    'a-copy-is-cut-at-packets',
    each(
      '§ -map 0:v -c copy out.mkv',
      '-ss 1 -i film.mkv',
      '-i film.mkv -ss 0.7',
      '-i film.mkv -t 0.7',
      '-ss 0.7 -i film.mkv -copyts -avoid_negative_ts make_zero',
    ),
  ),
  examples('an-inaccurate-seek-starts-at-the-packet', [
    ['-ss 0.75 -i book.mkv out.wav', wav([3, 4, 5, 6, 7], { rate: 4 })],
    ['-ss 0.75 -noaccurate_seek -i book.mkv out.wav', wav([2, 3, 4, 5, 6, 7], { rate: 4 })],
  ]),
  examples('trim-filters-cut-by-time-or-count', [
    ['-i ramp.wav -af atrim=0.3:0.6 out.wav', ramp(3, 6)],
    ['-i ramp.wav -af atrim=start_sample=15:duration=0.2,asetpts=PTS-STARTPTS out.wav', ramp(15, 17)],
    [`${COUNT} -vf trim=start_frame=1:end_frame=3,setpts=PTS-STARTPTS ${TO_RAW}`, frames(1, 2)],
    [`${COUNT} -vf trim=start=2,setpts=PTS-STARTPTS ${TO_RAW}`, frames(4, 5)],
  ]),
  examples('fps-repeats-and-drops-frames', [
    [`${RGB} -vf fps=8 ${TO_RAW}`, raw(rgbFrames(0, 0, 1, 1, 2, 2, 3, 3))],
    [`${RGB} -vf fps=2 ${TO_RAW}`, raw(rgbFrames(0, 2))],
  ]),
  recorded('fps-rounds-as-told', each(`${COUNT} -vf fps=§ ${TO_MKV}`, '3', '1:round=up', '2/3')),
  recorded('an-output-rate-resamples-frames', each(`${COUNT} § ${TO_RAW}`, '-r 4', '-r 1', '-fpsmax 1')),
  recorded(
    'the-frame-rate-mode-decides-about-gaps',
    each(`${COUNT} -vf "select='not(mod(n,2))'" -fps_mode § ${TO_MKV}`, 'cfr', 'vfr', 'passthrough'),
  ),
  recorded(
    'timestamps-start-at-zero-unless-kept',
    each(
      `§ ${TO_MKV}`,
      '-i late.mkv',
      '-i late.mkv -copyts',
      '-ss 0.5 -i late.mkv -copyts -start_at_zero',
      '-itsoffset 1 -i late.mkv',
      '-i late.mkv -output_ts_offset 3',
      '-itsscale 2 -i film.mkv -map 0:v',
      '-r 10 -i late.mkv',
    ),
  ),
  recorded(
    'filters-retime-frames',
    each(`${COUNT} -vf § ${TO_MKV}`, 'setpts=2*PTS', 'reverse', 'framestep=3', 'tpad=stop=1:stop_mode=clone'),
  ),
  examples('an-input-can-loop', [
    ['-stream_loop 1 -i short.wav out.wav', wav([...SHORT, ...SHORT])],
    [`-stream_loop -1 ${COUNT} -frames:v 13 ${TO_RAW}`, frames(0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5, 0)],
  ]),
  recorded('shortest-ends-with-the-first-stream', [`${COUNT} -i level.wav -shortest -c:a pcm_s16le ${TO_MKV}`]),
]);
