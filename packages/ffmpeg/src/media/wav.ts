import { dataLines, demand, packSamples, range, unpackSamples } from './numbers.js';

const UNKNOWN_SIZE = 0xffffffff;
export const EXTENSIBLE = 0xfffe;
const CODINGS: Record<number, string> = { 1: 'pcm', 3: 'float', 6: 'alaw', 7: 'mulaw' };

export function chunk(id: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(id), packSamples([body.length], 4), body, Buffer.alloc(body.length % 2)]);
}

/** The body of a `fmt ` chunk. `size` is the bytes of one sample. */
export function formatOf(rate: number, channels: number, size = 2, coding = 1): Buffer {
  return Buffer.concat([
    Buffer.of(coding & 0xff, coding >> 8),
    packSamples([channels]),
    packSamples([rate, rate * channels * size], 4),
    packSamples([channels * size, size * 8]),
  ]);
}

/** A PCM file. The samples of several channels are interleaved. */
export function writeWav(rate: number, channels: number, samples: number[], size = 2): Buffer {
  const format = formatOf(rate, channels, size);
  return chunk('RIFF', Buffer.from('WAVE'), chunk('fmt ', format), chunk('data', packSamples(samples, size)));
}

function chunksOf(data: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  for (let at = 0; at < data.length;) {
    const [id, size] = [data.toString('latin1', at, at + 4), data.readUInt32LE(at + 4)];
    demand(size === UNKNOWN_SIZE || at + 8 + size <= data.length, `its chunk "${id}" runs past the end`);
    chunks.set(id, data.subarray(at + 8, at + 8 + size));
    at += 8 + size + (size % 2);
  }
  return chunks;
}

function samplesOf(data: Buffer, coding: string, bits: number): number[] {
  if (bits === 8) return [...data];
  if (coding !== 'float') return unpackSamples(data, bits / 8);
  const read = (at: number): number => (bits === 32 ? data.readFloatLE(at) : data.readDoubleLE(at));
  return range((data.length * 8) / bits, (index) => Number(read((index * bits) / 8).toFixed(6)));
}

export function describeWav(file: Buffer): string[] {
  demand(/^RIFF[^]{4}WAVE/.test(file.toString('latin1', 0, 12)), 'it has no RIFF WAVE header');
  const streamed = file.readUInt32LE(4) === UNKNOWN_SIZE;
  demand(streamed || file.readUInt32LE(4) === file.length - 8, 'its RIFF size is wrong');
  const chunks = chunksOf(file.subarray(12));
  const [format, data, list] = [chunks.get('fmt '), chunks.get('data'), chunks.get('LIST')];
  demand(format !== undefined && data !== undefined, 'it lacks a fmt or data chunk');
  const [channels, rate, bits] = [format.readUInt16LE(2), format.readUInt32LE(4), format.readUInt16LE(14)];
  const frame = (channels * bits) / 8;
  demand(format.readUInt16LE(12) === frame && format.readUInt32LE(8) === rate * frame, 'its sizes disagree');
  const extensible = format.readUInt16LE(0) === EXTENSIBLE;
  const coding = CODINGS[format.readUInt16LE(extensible ? 24 : 0)];
  demand(coding !== undefined && bits >= 8, 'its coding is unknown');
  const mask = extensible ? `, mask 0x${format.readUInt32LE(20).toString(16)}` : '';
  // ISFT holds the writer's name and version.
  const tags = [...(list ? chunksOf(list.subarray(4)) : [])].filter(([id]) => id !== 'ISFT');
  return [
    `${coding}${bits}, ${rate} Hz, ${channels} ch${mask}${streamed ? ', streamed' : ''}`,
    ...tags.map(([id, text]) => `${id}=${text.toString().replace(/\0+$/, '')}`).sort(),
    ...dataLines(samplesOf(data, coding, bits)),
  ];
}
