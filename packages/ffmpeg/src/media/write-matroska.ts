import { element, float } from './ebml.js';
import { packSamples } from './numbers.js';

export interface Track {
  header: Buffer[];
  /** Each lasts BLOCK_MS. */
  blocks: Buffer[];
}

interface Labels {
  isDefault?: boolean;
  language?: string;
}

const BLOCK_MS = 500;

function labels({ isDefault = false, language = 'und' }: Labels): Buffer[] {
  return [element('FlagDefault', Number(isDefault)), element('Language', language)];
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

/** Uncompressed grey frames, one pixel high. */
export function videoTrack(frames: number[][], more: Labels = {}): Track {
  const video = element(
    'Video',
    element('PixelWidth', frames[0]?.length ?? 0),
    element('PixelHeight', 1),
    element('ColourSpace', 'Y800'),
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
  tags?: Record<string, string>;
  /** Each lasts a second. */
  chapters?: string[];
  startMs?: number;
}

export function writeMatroska(tracks: Track[], { title, tags, chapters, startMs = 0 }: Extras = {}): Buffer {
  const count = Math.max(...tracks.map(({ blocks }) => blocks.length));
  const entries = tracks.map(({ header }, index) =>
    element('TrackEntry', element('TrackNumber', index + 1), element('TrackUID', index + 1), ...header),
  );
  const clusters = Array.from({ length: count }, (_, step) => {
    const keyBlocks = tracks.flatMap(({ blocks }, index) => {
      const block = blocks[step];
      return block ? element('SimpleBlock', Buffer.of(0x81 + index, 0, 0, 0x80), block) : [];
    });
    return element('Cluster', element('Timestamp', startMs + step * BLOCK_MS), ...keyBlocks);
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
  const info = [element('TimestampScale', 1e6), element('Duration', float(startMs + count * BLOCK_MS))];
  return Buffer.concat([
    element('EBML', element('DocType', 'matroska'), element('DocTypeVersion', 4), element('DocTypeReadVersion', 2)),
    element(
      'Segment',
      element('Info', ...info, ...(title === undefined ? [] : [element('Title', title)])),
      element('Tracks', ...entries),
      ...(chapters ? [element('Chapters', element('EditionEntry', ...atoms))] : []),
      ...(tags ? [element('Tags', element('Tag', element('Targets'), ...simpleTags))] : []),
      ...clusters,
    ),
  ]);
}
