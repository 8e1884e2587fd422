export interface TransportStream {
  id: number;
  type: number;
  /** Each fits in one packet. */
  frames: { seconds: number; data: Buffer }[];
}

export const MPEG2_VIDEO = 0x02;
export const PRIVATE_TYPE = 0x99;

const PAYLOAD_BYTES = 184;
const FIRST_MAP_ID = 0x1000;

const pair = (value: number): number[] => [(value >> 8) & 0xff, value & 0xff];

function checksum(data: number[]): number[] {
  let sum = -1;
  for (const byte of data) {
    sum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
  }
  return [...pair(sum >>> 16), ...pair(sum)];
}

function packet(id: number, count: number, payload: number[]): number[] {
  const stuffing = Buffer.alloc(PAYLOAD_BYTES - payload.length - 2, 0xff);
  return [0x47, ...pair(0x4000 | id), 0x30 | (count & 15), stuffing.length + 1, 0, ...stuffing, ...payload];
}

function table(kind: number, number: number, body: number[]): number[] {
  const section = [kind, ...pair(0xb000 | (body.length + 9)), ...pair(number), 0xc1, 0, 0, ...body];
  return [0, ...section, ...checksum(section)];
}

function timed(seconds: number, data: Buffer): number[] {
  const ticks = seconds * 90_000;
  const time = [0x21, ...pair(((ticks >> 15) << 1) | 1), ...pair((ticks << 1) | 1)];
  return [0, 0, 1, 0xe0, ...pair(data.length + 8), 0x80, 0x80, time.length, ...time, ...data];
}

/** A transport stream whose programs are numbered from 1. */
export function writeMpegts(programs: TransportStream[][]): Buffer {
  const index = programs.flatMap((_, at) => [...pair(at + 1), ...pair(0xe000 | (FIRST_MAP_ID + at))]);
  const maps = programs.map((streams, at) => {
    const entries = streams.flatMap(({ id, type }) => [type, ...pair(0xe000 | id), 0xf0, 0]);
    return packet(FIRST_MAP_ID + at, 0, table(2, at + 1, [0xff, 0xff, 0xf0, 0, ...entries]));
  });
  const frames = programs
    .flat()
    .flatMap(({ id, frames: own }) =>
      own.map(({ seconds, data }, count) => ({ seconds, bytes: packet(id, count, timed(seconds, data)) })),
    )
    .sort((left, right) => left.seconds - right.seconds);
  return Buffer.from([packet(0, 0, table(0, 1, index)), ...maps, ...frames.map(({ bytes }) => bytes)].flat());
}
