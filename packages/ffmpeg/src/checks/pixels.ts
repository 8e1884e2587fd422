import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, raw, recorded, TO_RAW } from '../cases.js';
import { FLAT, RGB, rgbFrames, YUV } from '../inputs.js';

const four = (...pixel: number[]): string => raw([pixel, pixel, pixel, pixel].flat());

export default topic('pixels', [
  examples('raw-video-passes-through-unchanged', [
    [`${RGB} ${TO_RAW}`, raw(rgbFrames(0, 1, 2, 3))],
    [`${RGB} -pix_fmt nosuch ${TO_RAW}`, FAILS],
    [`-f rawvideo -i rgb.raw ${TO_RAW}`, FAILS],
  ]),
  examples('packed-formats-reorder-channels', [
    [`${FLAT} -pix_fmt bgr24 ${TO_RAW}`, four(40, 96, 200)],
    [`${FLAT} -pix_fmt rgba ${TO_RAW}`, four(200, 96, 40, 255)],
    [`${FLAT} -pix_fmt abgr ${TO_RAW}`, four(255, 40, 96, 200)],
    [`${FLAT} -pix_fmt gbrp ${TO_RAW}`, raw([96, 40, 200].flatMap((value) => [value, value, value, value]))],
  ]),
  recorded(
    'yuv-layouts-repack-exactly',
    each(`${YUV} -pix_fmt § ${TO_RAW}`, 'nv12', 'nv21', 'yuv420p10le', 'yuva420p'),
  ),
  recorded(
    'rgb-becomes-yuv-by-matrix-and-range',
    each(
      `${FLAT} § ${TO_RAW}`,
      '-pix_fmt yuv420p',
      '-pix_fmt yuv444p',
      '-pix_fmt yuyv422',
      '-pix_fmt gray',
      '-vf scale=out_color_matrix=bt709 -pix_fmt yuv444p',
      '-vf scale=out_range=full -pix_fmt yuv444p',
    ),
    { tolerance: 1 },
  ),
  recorded('yuv-becomes-rgb-and-grey', each(`${YUV} -pix_fmt § ${TO_RAW}`, 'rgb24', 'gray'), { tolerance: 3 }),
  recorded('planes-can-be-chosen-in-a-graph', [
    `${FLAT} -vf format=bgra ${TO_RAW}`,
    `${YUV} -vf extractplanes=v ${TO_RAW}`,
  ]),
]);
