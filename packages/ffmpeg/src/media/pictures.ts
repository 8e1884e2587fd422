import { inflateSync } from 'node:zlib';
import { dataLines, demand } from './numbers.js';

const Y4M_BYTES_PER_PIXEL: Record<string, number> = { mono: 1, '420': 1.5, '422': 2, '444': 3 };

export function describeY4m(file: Buffer): string[] {
  const end = file.indexOf('\n');
  const header = /^YUV4MPEG2 W(\d+) H(\d+) F(\S+) I(\S) A(\S+) C(mono|\d{3})/.exec(file.toString('latin1', 0, end));
  demand(header !== null, 'it has no YUV4MPEG2 header');
  const [, width = '', height = '', rate = '', , aspect = '', chroma = ''] = header;
  const size = Number(width) * Number(height) * (Y4M_BYTES_PER_PIXEL[chroma] ?? 0);
  const lines = [`${width}x${height} ${chroma}, ${rate} fps, pixel aspect ${aspect}`];
  for (let at = end + 1; at < file.length; at += 6 + size) {
    demand(file.toString('latin1', at, at + 6) === 'FRAME\n' && at + 6 + size <= file.length, 'a frame is broken');
    lines.push(...dataLines(file.subarray(at + 6, at + 6 + size), 48));
  }
  return lines;
}

const PNG_CHANNELS: Record<number, number> = { 0: 1, 2: 3, 4: 2, 6: 4 };

function prediction(filter: number, left: number, up: number, corner: number): number {
  const distance = (value: number): number => Math.abs(left + up - corner - value);
  const nearest = [left, up, corner].reduce((best, value) => (distance(value) < distance(best) ? value : best));
  return [0, left, up, (left + up) >> 1, nearest][filter] ?? 0;
}

/** For 8-bit pictures with no palette or interlacing. */
export function describePng(file: Buffer): string[] {
  demand(file.toString('latin1', 0, 4) === '\x89PNG', 'it has no PNG signature');
  const [width, height, channels] = [file.readUInt32BE(16), file.readUInt32BE(20), PNG_CHANNELS[file.readUInt8(25)]];
  demand(channels !== undefined && file[24] === 8 && file[28] === 0, 'it is not a plain 8-bit picture');
  const packed: Buffer[] = [];
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
    if (file.toString('latin1', at + 4, at + 8) === 'IDAT')
      packed.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  const data = inflateSync(Buffer.concat(packed), { maxOutputLength: 2 ** 20 });
  const stride = width * channels + 1;
  demand(data.length === stride * height, 'its pixels do not fill it');
  const rows: number[][] = [];
  for (let at = 0; at < data.length; at += stride) {
    const [above = [], row] = [rows.at(-1), [] as number[]];
    data.subarray(at + 1, at + stride).forEach((byte, x) => {
      row.push(
        (byte + prediction(data.readUInt8(at), row[x - channels] ?? 0, above[x] ?? 0, above[x - channels] ?? 0)) & 0xff,
      );
    });
    rows.push(row);
  }
  return [`${width}x${height}, ${channels} ch`, ...dataLines(rows.flat())];
}
