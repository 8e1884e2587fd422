// Sound, pictures and raw video.
import { countFrames, RAMP, rgbFrames, SHADES, SHORT, SMOOTH_PIXELS, STEREO, TONE } from '../inputs.js';
import { packSamples, range } from '../media/numbers.js';
import { writeWav } from '../media/wav.js';

const picture = (pixels: string) => (): string => `P5 ${pixels.length} 1 255\n${pixels}`;
const sample = (value: number) => (): Buffer => writeWav(10, 1, [value]);
/** A 16x16 frame whose colour planes have this side. One rises to the right, and the other downwards. */
const slopes = (side: number) => (): Buffer =>
  Buffer.from([
    ...range(256, () => 128),
    ...range(side ** 2, (at) => 30 + (192 / side) * (at % side)),
    ...range(side ** 2, (at) => 30 + (192 / side) * Math.floor(at / side)),
  ]);

export const PLAIN_FILES: Record<string, () => Buffer | string> = {
  'ramp.wav': () => writeWav(10, 1, RAMP),
  'short.wav': () => writeWav(10, 1, SHORT),
  'level.wav': () =>
    writeWav(
      10,
      1,
      range(10, () => 10000),
    ),
  'stereo.wav': () => writeWav(10, 2, STEREO),
  'six.wav': () => writeWav(10, 6, [1000, 2000, 3000, 4000, 5000, 6000, -600, 500, -400, 300, -200, 100]),
  'deep.wav': () => writeWav(10, 1, [0x123400, -0x123400, 0x7fff00, 0x000100], 3),
  'tone.wav': () => writeWav(8000, 1, TONE),
  'cut.wav': () => writeWav(10, 1, RAMP).subarray(0, 44 + 10),
  'old.wav': () => writeWav(10, 1, [7]),
  'junk.wav': () => 'This is no sound.\n',
  'short.s16': () => packSamples(SHORT),
  'count.raw': () => Buffer.from(countFrames(0, 1, 2, 3, 4, 5)),
  'grid.raw': () => Buffer.from(range(16, (at) => 20 + 10 * at)),
  'spots.raw': () => Buffer.from(range(16, (at) => (at % 3 === 0 ? 200 : 50))),
  'rgb.raw': () => Buffer.from(rgbFrames(0, 1, 2, 3)),
  'shades.raw': () => Buffer.from(SHADES.flatMap((shade) => range(12, () => shade))),
  'flat.raw': () => Buffer.from(range(4, () => 0).flatMap(() => [200, 96, 40])),
  'yuv.raw': () => Buffer.from([...range(16, (at) => 50 + 10 * at), 100, 101, 102, 103, 150, 151, 152, 153]),
  'smooth.raw': () => Buffer.from(SMOOTH_PIXELS),
  'clip.y4m': () => 'YUV4MPEG2 W2 H2 F30000:1001 Ip A4:3 C420jpeg\nFRAME\nABCDxyFRAME\nEFGHvw',
  'unit.wav': sample(1000),
  'empty.wav': () => '',
  'misnamed.mp3': sample(11),
  "it's a song.wav": sample(12),
  '-dash.wav': sample(13),
  'at 10:30.wav': sample(14),
  'é, [1]; 50% off.wav': sample(15),
  'sub/inner.wav': sample(16),
  'wide.raw': () => Buffer.from(range(24, (at) => 10 * at)),
  'blank.raw': () => Buffer.alloc(24, 9),
  'colours.raw': () =>
    Buffer.from([
      ...range(16, (at) => 90 + 4 * at),
      ...range(32, (at) => (at % 4 < 2 ? 90 : 170) - 12 * ((at >> 3) % 2)),
    ]),
  'slope444.raw': slopes(16),
  'slope420.raw': slopes(8),
  '[2] lone.pgm': picture('OP'),
  '2 lone.pgm': picture('QR'),
  '%d literal.pgm': picture('ST'),
  'pic1.pgm': picture('AB'),
  'pic2.pgm': picture('CD'),
  'pic3.pgm': picture('EF'),
  'gap003.pgm': picture('GH'),
  'gap004.pgm': picture('IJ'),
  'gap006.pgm': picture('KL'),
  'far7.pgm': picture('MN'),
  'grow1.pgm': picture('AZ'),
  'grow2.pgm': picture('aazz'),
  'grow3.pgm': picture('09'),
  'torn1.pgm': picture('AB'),
  'torn2.pgm': () => 'P5 none',
  'torn3.pgm': picture('EF'),
};
