import { bytes, type Text } from '@recipkg-tests/core';
import { packSamples, range } from './media/numbers.js';
import { writeWav } from './media/wav.js';
import { audioTrack, subtitleTrack, videoTrack, writeMatroska, type Track } from './media/write-matroska.js';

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

const mono = (first: number, labels = {}): Track =>
  audioTrack(
    1,
    range(4, (at) => first + at),
    labels,
  );
const stereo = (first: number): Track =>
  audioTrack(
    2,
    range(8, (at) => first + at),
  );
const frames = (count: number): number[][] => range(count, (n) => n).map((n) => countFrames(n));

const INPUTS: Record<string, () => Buffer | string> = {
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
  'pic1.pgm': () => 'P5 2 1 255\nAB',
  'pic2.pgm': () => 'P5 2 1 255\nCD',
  'pic3.pgm': () => 'P5 2 1 255\nEF',
  'voices.mkv': () =>
    writeMatroska([stereo(10), mono(20, { isDefault: true, language: 'fra' }), mono(30, { language: 'deu' })]),
  'unflagged.mkv': () => writeMatroska([mono(40), stereo(50), stereo(60)]),
  'sizes.mkv': () => writeMatroska([videoTrack([[1, 2]]), videoTrack([[3, 4, 5, 6]])]),
  'film.mkv': () => writeMatroska([videoTrack(frames(4)), mono(70, { language: 'fra' }), subtitleTrack(['Hi', 'Bye'])]),
  'tagged.mkv': () =>
    writeMatroska([mono(80, { language: 'fra' })], { title: 'A "b", c|d=<é>&\\', tags: { ARTIST: 'Nobody' } }),
  'book.mkv': () =>
    writeMatroska(
      [
        audioTrack(
          1,
          range(8, (at) => at),
        ),
      ],
      { chapters: ['One', 'Two'] },
    ),
  'late.mkv': () => writeMatroska([videoTrack(frames(2))], { startMs: 2000 }),
  'words.srt': () =>
    '1\n00:00:00,500 --> 00:00:01,250\nHello\n\n2\n00:00:02,000 --> 00:00:03,000\n<i>Two</i>\nlines é\n',
  'list.txt': () => "file 'short.wav'\n# a comment\nfile ramp.wav\n",
  'unsafe.txt': () => "file './short.wav'\n",
  'scenes.txt': () => 'ffconcat version 1.0\nfile film.mkv\ninpoint 0.5\noutpoint 1.5\nfile film.mkv\noutpoint 0.5\n',
  'yes.txt': () => 'y\n',
  'graph.txt': () => 'volume=2,\nvolume=2\n',
  'notes.txt': () =>
    ';FFMETADATA1\ntitle=From a file\ngenre=a\\=b\n[CHAPTER]\nTIMEBASE=1/10\nSTART=0\nEND=5\ntitle=Intro\n',
};

/** The inputs that a command names, and those that they name in turn. `pic%d.pgm` names all that it could match. */
export function inputsOf(command: string): Record<string, Text> {
  const files: Record<string, Text> = {};
  for (const word of command.match(/[\w%*]+\.\w+/g) ?? []) {
    const pattern = new RegExp(`^${word.replace(/%d|\*/g, '\\d')}$`);
    for (const [name, make] of Object.entries(INPUTS).filter(([known]) => pattern.test(known))) {
      const content = make();
      Object.assign(files, { [name]: bytes(content) }, typeof content === 'string' && inputsOf(content));
    }
  }
  return files;
}
