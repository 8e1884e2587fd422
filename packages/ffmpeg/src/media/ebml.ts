import { demand } from './numbers.js';

/** The ids of the Matroska elements that hold others. */
const MASTERS = {
  EBML: 0x1a45dfa3,
  Segment: 0x18538067,
  Info: 0x1549a966,
  Tracks: 0x1654ae6b,
  TrackEntry: 0xae,
  Video: 0xe0,
  Projection: 0x7670,
  Audio: 0xe1,
  Cluster: 0x1f43b675,
  BlockGroup: 0xa0,
  Tags: 0x1254c367,
  Tag: 0x7373,
  Targets: 0x63c0,
  SimpleTag: 0x67c8,
  Chapters: 0x1043a770,
  EditionEntry: 0x45b9,
  ChapterAtom: 0xb6,
  ChapterDisplay: 0x80,
  Attachments: 0x1941a469,
  AttachedFile: 0x61a7,
};

const IDS = {
  ...MASTERS,
  Void: 0xec,
  DocType: 0x4282,
  DocTypeVersion: 0x4287,
  DocTypeReadVersion: 0x4285,
  TimestampScale: 0x2ad7b1,
  Duration: 0x4489,
  Title: 0x7ba9,
  TrackNumber: 0xd7,
  TrackUID: 0x73c5,
  TrackType: 0x83,
  FlagDefault: 0x88,
  FlagForced: 0x55aa,
  FlagHearingImpaired: 0x55ab,
  FlagOriginal: 0x55ae,
  FlagCommentary: 0x55af,
  Language: 0x22b59c,
  Name: 0x536e,
  CodecID: 0x86,
  DefaultDuration: 0x23e383,
  PixelWidth: 0xb0,
  PixelHeight: 0xba,
  PixelCropTop: 0x54bb,
  PixelCropLeft: 0x54cc,
  ProjectionPoseRoll: 0x7675,
  ColourSpace: 0x2eb524,
  SamplingFrequency: 0xb5,
  Channels: 0x9f,
  BitDepth: 0x6264,
  Timestamp: 0xe7,
  SimpleBlock: 0xa3,
  Block: 0xa1,
  BlockDuration: 0x9b,
  TagTrackUID: 0x63c5,
  TagName: 0x45a3,
  TagString: 0x4487,
  ChapterUID: 0x73c4,
  ChapterTimeStart: 0x91,
  ChapterTimeEnd: 0x92,
  ChapString: 0x85,
  FileUID: 0x46ae,
  FileName: 0x466e,
  FileMediaType: 0x4660,
  FileData: 0x465c,
};

export type Name = keyof typeof IDS;

const NAMES = new Map(Object.entries(IDS).map(([name, id]) => [id, name as Name]));

function unsigned(value: number): Buffer {
  const hex = value.toString(16);
  return Buffer.from(hex.length % 2 === 0 ? hex : `0${hex}`, 'hex');
}

export function float(value: number): Buffer {
  const data = Buffer.alloc(Math.fround(value) === value ? 4 : 8);
  if (data.length === 4) data.writeFloatBE(value);
  else data.writeDoubleBE(value);
  return data;
}

/** One element, of less than 16 KiB. */
export function element(name: Name, ...parts: (number | string | Buffer)[]): Buffer {
  const body = Buffer.concat(parts.map((part) => (typeof part === 'number' ? unsigned(part) : Buffer.from(part))));
  return Buffer.concat([unsigned(IDS[name]), unsigned(body.length + (body.length < 127 ? 0x80 : 0x4000)), body]);
}

/** An element whose writer could not go back to fill in its size. */
export function unsized(name: Name, ...parts: Buffer[]): Buffer {
  return Buffer.concat([unsigned(IDS[name]), Buffer.from('01ffffffffffffff', 'hex'), ...parts]);
}

function numberOf(data: Buffer): number {
  return data.reduce((value, byte) => value * 256 + byte, 0);
}

function variableInteger(data: Buffer, at: number): Buffer {
  const length = Math.clz32(data.readUInt8(at)) - 23;
  demand(length <= 8 && at + length <= data.length, 'an element has a bad id or size');
  return Buffer.from(data.subarray(at, at + length));
}

/** An element as read. Those that we have no name for are left out. */
export class Element {
  readonly children: Element[] = [];

  constructor(
    readonly name: Name | undefined,
    readonly data: Buffer,
  ) {
    for (let at = 0; (name === undefined || name in MASTERS) && at < data.length;) {
      const id = variableInteger(data, at);
      const size = variableInteger(data, at + id.length);
      at += id.length + size.length;
      const marker = 0x100 >> size.length;
      size[0] = size.readUInt8(0) - marker;
      // A size of all ones is unknown: the writer could not seek back.
      const unknown = size.every((byte, index) => byte === (index === 0 ? marker - 1 : 0xff));
      const end = unknown ? data.length : at + numberOf(size);
      demand(end <= data.length, 'an element runs past its parent');
      const child = NAMES.get(numberOf(id));
      if (child) this.children.push(new Element(child, data.subarray(at, end)));
      at = end;
    }
  }

  /** At any depth, in the file's order. */
  all(name: Name): Element[] {
    return this.children.flatMap((child) => [...(child.name === name ? [child] : []), ...child.all(name)]);
  }

  text(name: Name): string | undefined {
    return this.all(name)[0]?.data.toString().replace(/\0+$/, '');
  }

  number(name: Name): number | undefined {
    const data = this.all(name)[0]?.data;
    return data && numberOf(data);
  }

  float(name: Name): number | undefined {
    const data = this.all(name)[0]?.data;
    return data?.length === 4 ? data.readFloatBE() : data?.readDoubleBE();
  }
}
