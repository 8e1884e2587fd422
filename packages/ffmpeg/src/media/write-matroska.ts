import { element, float } from './ebml.js';
import { packSamples } from './numbers.js';
import type { Picture } from './write-mpeg2.js';

export interface Track {
  header: Buffer[];
  /** Each lasts BLOCK_MS. */
  blocks: Buffer[];
  /** Default: every block is a key frame. */
  keys?: boolean[];
}

interface Labels {
  isDefault?: boolean;
  language?: string;
  name?: string;
  flag?: 'FlagForced' | 'FlagCommentary';
}

const BLOCK_MS = 500;

function labels({ isDefault = false, language = 'und', name, flag }: Labels): Buffer[] {
  return [
    element('FlagDefault', Number(isDefault)),
    element('Language', language),
    ...(name === undefined ? [] : [element('Name', name)]),
    ...(flag === undefined ? [] : [element(flag, 1)]),
  ];
}

/** 16-bit PCM at 4 Hz. */
export function audioTrack(channels: number, samples: number[], more: Labels = {}): Track {
  const audio = element(
    'Audio',
    element('SamplingFrequency', float(4)),
    element('Channels', channels),
    element('BitDepth', 16),
  );
  const blocks: Buffer[] = [];
  for (let at = 0; at < samples.length; at += 2 * channels)
    blocks.push(packSamples(samples.slice(at, at + 2 * channels)));
  return { header: [element('TrackType', 2), element('CodecID', 'A_PCM/INT/LIT'), ...labels(more), audio], blocks };
}

interface Framing {
  /** Default: 1. */
  height?: number;
  /** Elements that tell a player to crop or turn the picture. */
  display?: Buffer[];
}

/** Uncompressed grey frames. */
export function videoTrack(frames: number[][], { height = 1, display = [], ...more }: Labels & Framing = {}): Track {
  const video = element(
    'Video',
    element('PixelWidth', (frames[0]?.length ?? 0) / height),
    element('PixelHeight', height),
    element('ColourSpace', 'Y800'),
    ...display,
  );
  return {
    header: [
      element('TrackType', 1),
      element('CodecID', 'V_UNCOMPRESSED'),
      element('DefaultDuration', BLOCK_MS * 1e6),
      ...labels(more),
      video,
    ],
    blocks: frames.map((frame) => Buffer.from(frame)),
  };
}

export function mpeg2Track(pictures: Picture[]): Track {
  return {
    header: [
      element('TrackType', 1),
      element('CodecID', 'V_MPEG2'),
      element('DefaultDuration', BLOCK_MS * 1e6),
      ...labels({}),
      element('Video', element('PixelWidth', 2), element('PixelHeight', 2)),
    ],
    blocks: pictures.map(({ data }) => data),
    keys: pictures.map(({ isKey }) => isKey),
  };
}

export function subtitleTrack(texts: string[], more: Labels = {}): Track {
  return {
    header: [
      element('TrackType', 17),
      element('CodecID', 'S_TEXT/UTF8'),
      element('DefaultDuration', BLOCK_MS * 1e6),
      ...labels(more),
    ],
    blocks: texts.map((text) => Buffer.from(text)),
  };
}

export interface Extras {
  title?: string;
  tags?: Record<string, string | Buffer>;
  /** Each lasts a second. */
  chapters?: string[];
  startMs?: number;
  /** When each block starts, if not right after the one before. */
  timesMs?: number[];
  /** Text files, by name. */
  attachments?: Record<string, string>;
}

export const MATROSKA_HEADER = element(
  'EBML',
  element('DocType', 'matroska'),
  element('DocTypeVersion', 4),
  element('DocTypeReadVersion', 2),
);

export function trackEntry(header: Buffer[], number: number): Buffer {
  return element('TrackEntry', element('TrackNumber', number), element('TrackUID', number), ...header);
}

export function writeMatroska(tracks: Track[], extras: Extras = {}): Buffer {
  const { title, tags, chapters, startMs = 0, timesMs, attachments } = extras;
  const timeOf = (step: number): number => timesMs?.[step] ?? startMs + step * BLOCK_MS;
  const count = Math.max(...tracks.map(({ blocks }) => blocks.length));
  const entries = tracks.map(({ header }, index) => trackEntry(header, index + 1));
  const clusters = Array.from({ length: count }, (_, step) => {
    const simpleBlocks = tracks.flatMap(({ blocks, keys }, index) => {
      const block = blocks[step];
      return block
        ? element('SimpleBlock', Buffer.of(0x81 + index, 0, 0, keys?.[step] === false ? 0 : 0x80), block)
        : [];
    });
    return element('Cluster', element('Timestamp', timeOf(step)), ...simpleBlocks);
  });
  const simpleTags = Object.entries(tags ?? {}).map(([name, value]) =>
    element('SimpleTag', element('TagName', name), element('TagString', value)),
  );
  const atoms = (chapters ?? []).map((name, index) =>
    element(
      'ChapterAtom',
      element('ChapterUID', index + 1),
      element('ChapterTimeStart', index * 1e9),
      element('ChapterTimeEnd', (index + 1) * 1e9),
      element('ChapterDisplay', element('ChapString', name)),
    ),
  );
  const attached = Object.entries(attachments ?? {}).map(([name, text], index) =>
    element(
      'AttachedFile',
      element('FileName', name),
      element('FileMediaType', 'text/plain'),
      element('FileData', text),
      element('FileUID', index + 1),
    ),
  );
  const info = [element('TimestampScale', 1e6), element('Duration', float(timeOf(count - 1) + BLOCK_MS))];
  return Buffer.concat([
    MATROSKA_HEADER,
    element(
      'Segment',
      element('Info', ...info, ...(title === undefined ? [] : [element('Title', title)])),
      element('Tracks', ...entries),
      ...(chapters ? [element('Chapters', element('EditionEntry', ...atoms))] : []),
      ...(tags ? [element('Tags', element('Tag', element('Targets'), ...simpleTags))] : []),
      ...(attachments ? [element('Attachments', ...attached)] : []),
      ...clusters,
    ),
  ]);
}
