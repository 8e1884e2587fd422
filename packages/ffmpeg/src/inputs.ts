import { range } from './media/numbers.js';

// Inputs are tiny, with rates of a few hertz, so that a failure shows every sample and its repro can make the file.

/** Two seconds at 10 Hz: the sample at t seconds is 1000 t. */
export const RAMP = range(20, (index) => index * 100);
export const SHORT = [1000, -1000, 3000, -3000, 32767, -32768];
export const STEREO = [100, -300, 200, -400, 1000, 2000, -6000, 8000];
/** 500 Hz at 8 kHz, faded in and out, so that any good resampler gives nearly the same. */
export const TONE = range(160, (index) =>
  Math.round(8000 * Math.sin((index * Math.PI) / 8) * Math.sin((index * Math.PI) / 160) ** 2),
);

/** Three seconds at 2 frames a second. Frame n is two grey pixels, 10 n and 10 n + 1. */
export const COUNT = '-f rawvideo -pix_fmt gray -s 2x1 -r 2 -i count.raw';
export const countFrames = (...numbers: number[]): number[] => numbers.flatMap((n) => [10 * n, 10 * n + 1]);
/** One grey frame. The pixel at x, y is 20 + 10 x + 40 y. */
export const GRID = '-f rawvideo -pix_fmt gray -s 4x4 -i grid.raw';
/** One grey frame with sharp edges, on which scalers disagree. */
export const SPOTS = '-f rawvideo -pix_fmt gray -s 4x4 -i spots.raw';
/** One second of four 4x4 frames. */
export const RGB = '-f rawvideo -pix_fmt rgb24 -s 4x4 -r 4 -i rgb.raw';
export const rgbPixel = (frame: number, x: number, y: number): number[] => [
  60 * x + frame,
  60 * y + frame,
  250 - 70 * frame,
];
export const rgbFrames = (...numbers: number[]): number[] =>
  numbers.flatMap((frame) => range(16, (at) => at).flatMap((at) => rgbPixel(frame, at % 4, at >> 2)));
/** One frame of a single colour, whose conversions do not depend on how chroma is filtered. */
export const FLAT = '-f rawvideo -pix_fmt rgb24 -s 2x2 -i flat.raw';
export const YUV = '-f rawvideo -pix_fmt yuv420p -s 4x4 -i yuv.raw';
/** Three smooth 16x16 frames: one macroblock each. */
export const SMOOTH = '-f rawvideo -pix_fmt yuv420p -s 16x16 -r 25 -i smooth.raw';
export const SMOOTH_PIXELS = [0, 1, 2].flatMap((frame) => [
  ...range(256, (at) => 48 + 3 * (at % 16) + 2 * (at >> 4) + 20 * frame),
  ...range(64, (at) => 100 + (at % 8)),
  ...range(64, (at) => 150 - (at >> 3)),
]);

export const SHADES = range(8, (frame) => 30 + 25 * frame);
