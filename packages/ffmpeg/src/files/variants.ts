// Valid files that are laid out otherwise than ours, as recorders, editors and live streams write them.
import { element, unsized } from '../media/ebml.js';
import { packSamples, range } from '../media/numbers.js';
import { chunk, EXTENSIBLE, formatOf } from '../media/wav.js';
import { audioTrack, MATROSKA_HEADER, trackEntry, videoTrack, type Track } from '../media/write-matroska.js';

const text = (value: string): Buffer => Buffer.from(value);
const riff = (...chunks: Buffer[]): Buffer => chunk('RIFF', text('WAVE'), ...chunks);
const SAMPLES = packSamples([100, -200, 300, -400]);
const [MONO, DATA] = [chunk('fmt ', formatOf(10, 1)), chunk('data', SAMPLES)];

/** The end of the GUID that names a coding, after its two-byte tag. */
const GUID_TAIL = Buffer.from('000000001000800000aa00389b71', 'hex');
function extensible(channels: number, size: number, mask: number, coding = 1): Buffer {
  const extension = [packSamples([22, 8 * size]), packSamples([mask], 4), packSamples([coding]), GUID_TAIL];
  return chunk('fmt ', formatOf(10, channels, size, EXTENSIBLE), ...extension);
}

function floats(...values: number[]): Buffer {
  const data = Buffer.alloc(4 * values.length);
  values.forEach((value, index) => data.writeFloatLE(value, 4 * index));
  return chunk('data', data);
}

const WAV_FILES: Record<string, () => Buffer> = {
  'padded.wav': () => riff(chunk('JUNK', text('odd')), MONO, chunk('note', text('data!')), DATA),
  'trailer.wav': () => riff(MONO, DATA, chunk('LIST', text('INFO'), chunk('INAM', text('Late\0')))),
  'roomy.wav': () => riff(chunk('fmt ', formatOf(10, 1), packSamples([0])), chunk('fact', packSamples([4], 4)), DATA),
  'unfinished.wav': () => Buffer.concat([riff(MONO, chunk('data')), SAMPLES]),
  'hollow.wav': () => riff(MONO, chunk('data')),
  'large.wav': () => {
    const sizes = chunk('ds64', packSamples([80, 0, SAMPLES.length, 0, 4, 0, 0], 4));
    const unknown = packSamples([-1], 4);
    return Buffer.concat([text('RF64'), unknown, text('WAVE'), sizes, MONO, text('data'), unknown, SAMPLES]);
  },
  'bytes.wav': () => riff(chunk('fmt ', formatOf(10, 1, 1)), chunk('data', Buffer.of(0, 127, 128, 129, 255))),
  'words.wav': () =>
    riff(chunk('fmt ', formatOf(10, 1, 4)), chunk('data', packSamples([2 ** 31 - 1, -(2 ** 31), 0x12340000], 4))),
  'hot.wav': () => riff(chunk('fmt ', formatOf(10, 1, 4, 3)), floats(0.5, -0.25, 1, -1, 1.5, -2)),
  'rear.wav': () => riff(extensible(4, 2, 0x33), DATA),
  'masked.wav': () => riff(extensible(2, 4, 0x3, 3), floats(0.5, -0.25)),
};

const [SOUND, PICTURES] = [audioTrack(1, []), videoTrack([[0, 0]])];
const LACING = { xiph: 0x82, fixed: 0x84, ebml: 0x86 };

/** A block of the first track, with its time from the start of its cluster. */
const blockOf = (time: number, flags: number, ...bytes: number[]): Buffer =>
  Buffer.of(0x81, (time >> 8) & 0xff, time & 0xff, flags, ...bytes);
const picture = (time: number, shade: number): Buffer => element('SimpleBlock', blockOf(time, 0x80, shade, shade + 1));
const cluster = (time: number, ...blocks: Buffer[]): Buffer =>
  element('Cluster', element('Timestamp', time), ...blocks);
const heading = ({ header }: Track, scale = 1e6): Buffer[] => [
  element('Info', element('TimestampScale', scale)),
  element('Tracks', trackEntry(header, 1)),
];
const matroska = (...parts: Buffer[]): Buffer => Buffer.concat([MATROSKA_HEADER, element('Segment', ...parts)]);

/** Three frames in one block, of six samples in all. `sizes` tells where the first two end. */
function laced(flags: number, ...sizes: number[]): Buffer {
  const samples = packSamples(range(6, (at) => 100 * at));
  return matroska(...heading(SOUND), cluster(0, element('SimpleBlock', blockOf(0, flags, 2, ...sizes, ...samples))));
}

const MATROSKA_FILES: Record<string, () => Buffer> = {
  'xiph.mkv': () => laced(LACING.xiph, 2, 6),
  'fixed.mkv': () => laced(LACING.fixed),
  'ebml.mkv': () => laced(LACING.ebml, 0x86, 0xbb),
  'coarse.mkv': () =>
    matroska(...heading(PICTURES, 1e7), cluster(0, picture(0, 10), picture(50, 20), picture(150, 30))),
  'early.mkv': () =>
    matroska(...heading(PICTURES), cluster(1000, picture(-1000, 10), picture(-500, 20), picture(0, 30))),
  'grouped.mkv': () =>
    matroska(
      ...heading(PICTURES),
      element('Void', 'unused'),
      cluster(0, element('BlockGroup', element('Block', blockOf(0, 0, 10, 11))), element('Void', ''), picture(500, 20)),
    ),
  'live.mkv': () => {
    const clusters = [0, 500].map((time) => unsized('Cluster', element('Timestamp', time), picture(0, time / 10)));
    return Buffer.concat([MATROSKA_HEADER, unsized('Segment', ...heading(PICTURES), ...clusters)]);
  },
};

export const VARIANT_FILES: Record<string, () => Buffer | string> = {
  ...WAV_FILES,
  ...MATROSKA_FILES,
  'bare.y4m': () => 'YUV4MPEG2 W2 H2 F2:1\nFRAME\nABCDxy',
  'noted.y4m': () => 'YUV4MPEG2 C444 F5:2 H1 W2 XNOTE=1\nFRAME XNOTE=2\nABuvxyFRAME\nCDuvxy',
  'odd.y4m': () => 'YUV4MPEG2 W3 H3 F2:1 C420mpeg2\nFRAME\nABCDEFGHIklmnwxyzFRAME\nJKLMNOPQRklmnwxyz',
};
