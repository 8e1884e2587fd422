// Files of several streams.
import { countFrames, SHADES } from '../inputs.js';
import { element, float } from '../media/ebml.js';
import { range } from '../media/numbers.js';
import {
  audioTrack,
  mpeg2Track,
  subtitleTrack,
  videoTrack,
  writeMatroska,
  type Track,
} from '../media/write-matroska.js';
import { mpeg2Pictures } from '../media/write-mpeg2.js';
import { MPEG2_VIDEO, PRIVATE_TYPE, writeMpegts, type TransportStream } from '../media/write-mpegts.js';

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

/** The sample at t seconds is 400 t. */
const rising = (seconds: number): Track =>
  audioTrack(
    1,
    range(4 * seconds, (at) => 100 * at),
  );

const displayed = (...display: Buffer[]): Buffer =>
  writeMatroska([videoTrack([[1, 2, 3, 4, 5, 6]], { height: 2, display })]);

function channel(id: number, firstShade: number, times = [10, 10.5, 11, 11.5]): TransportStream {
  const pictures = mpeg2Pictures(
    range(times.length, (at) => firstShade + at),
    2,
  );
  return { id, type: MPEG2_VIDEO, frames: pictures.map(({ data }, at) => ({ seconds: times[at] ?? 0, data })) };
}

export const CONTAINER_FILES: Record<string, () => Buffer> = {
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
  // Its kinds of stream alternate, so that no index within a kind is also the index in the file.
  'show.mkv': () =>
    writeMatroska(
      [
        mono(100, { language: 'eng', name: 'Main' }),
        videoTrack(
          [
            [1, 2],
            [3, 4],
          ],
          { name: 'Small' },
        ),
        subtitleTrack(['Yes'], { language: 'eng' }),
        audioTrack(
          2,
          range(8, (at) => 200 + at),
          { language: 'fra', isDefault: true },
        ),
        videoTrack([
          [5, 6, 7, 8],
          [9, 10, 11, 12],
        ]),
        mono(300, { language: 'eng', name: 'Notes: 2', flag: 'FlagCommentary' }),
        subtitleTrack(['Oui'], { language: 'fra', flag: 'FlagForced' }),
      ],
      { attachments: { 'note.txt': 'Attached' } },
    ),
  'favoured.mkv': () => writeMatroska([videoTrack([[3, 4, 5, 6]]), videoTrack([[1, 2]], { isDefault: true })]),
  'crowd.mkv': () => writeMatroska(range(12, (at) => 100 * at).map((first) => mono(first))),
  'album.mkv': () =>
    writeMatroska([{ ...rising(2), header: mono(0, { language: 'deu', name: 'Side A' }).header }], {
      title: 'Tides',
      tags: { ARTIST: 'Nobody', GENRE: 'Calm' },
      chapters: ['Ebb', 'Flow'],
    }),
  'talk.mkv': () => writeMatroska([videoTrack(frames(6)), rising(3)]),
  'soon.mkv': () => writeMatroska([videoTrack(frames(6)), rising(3)], { startMs: 500 }),
  'offset.mkv': () => writeMatroska([videoTrack(frames(6)), rising(3)], { startMs: 10_000 }),
  // Its key frames are at 0, 1.5 and 3 seconds.
  'groups.mkv': () => writeMatroska([mpeg2Track(mpeg2Pictures(SHADES, 3)), rising(4)]),
  'hours.mkv': () =>
    writeMatroska([videoTrack(frames(8))], {
      timesMs: [0, 1, 59, 62, 600, 3600, 3725, 93_000].map((seconds) => 1000 * seconds),
    }),
  'uneven.mkv': () => writeMatroska([videoTrack(frames(6))], { timesMs: [0, 100, 200, 1300, 1500, 3000] }),
  'turned.mkv': () => displayed(element('Projection', element('ProjectionPoseRoll', float(-90)))),
  'framed.mkv': () => displayed(element('PixelCropLeft', 1), element('PixelCropTop', 1)),
  'awkward.mkv': () =>
    writeMatroska([mono(90)], {
      tags: {
        LINES: 'one\ntwo\r\n\tthree\f\b\x01',
        SHELL: "$HOME `id` it's #1; a:b",
        'ODD KEY.1-é': ' 🎵 padded ',
        NUMBER: '007',
        QUOTE: '"',
      },
    }),
  'latin.mkv': () => writeMatroska([mono(90)], { tags: { WORD: Buffer.from('caf\xe9 noir', 'latin1') } }),
  'air.ts': () => writeMpegts([[channel(0x100, 50)], [channel(0x101, 100), channel(0x102, 150)]]),
  'jump.ts': () => writeMpegts([[channel(0x100, 50, [10, 10.5, 11, 16, 16.5, 17, 60, 60.5, 61])]]),
  'strange.ts': () =>
    writeMpegts([
      [
        channel(0x100, 50),
        {
          id: 0x101,
          type: PRIVATE_TYPE,
          frames: [10, 10.25, 10.5, 10.75, 11, 11.25].map((seconds) => ({
            seconds,
            data: Buffer.from('Who knows?\n'),
          })),
        },
      ],
    ]),
};
