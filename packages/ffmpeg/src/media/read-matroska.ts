import { Element } from './ebml.js';
import { dataLines, demand, unpackSamples } from './numbers.js';

interface Block {
  track: number;
  ms: number;
  key: boolean;
  data: Buffer;
  duration: number | undefined;
}

function blocksOf(root: Element): Block[] {
  const scale = (root.number('TimestampScale') ?? 1e6) / 1e6;
  return root.all('Cluster').flatMap((cluster) =>
    cluster.children.flatMap((child): Block[] => {
      const data =
        child.name === 'SimpleBlock' ? child.data : child.name === 'BlockGroup' && child.all('Block')[0]?.data;
      if (!data) return [];
      const flags = data.readUInt8(3);
      demand((flags & 0x06) === 0, 'it has laced blocks, which upstream does not write');
      const ms = ((cluster.number('Timestamp') ?? 0) + data.readInt16BE(1)) * scale;
      const key = child.name === 'BlockGroup' || flags >= 0x80;
      return [
        { track: data.readUInt8(0) - 0x80, ms, key, data: data.subarray(4), duration: child.number('BlockDuration') },
      ];
    }),
  );
}

/** The tags of one track or of the file, but for those that the writer adds about itself. */
function tagsOf(root: Element, track?: number): string[] {
  return root
    .all('Tag')
    .filter((tag) => tag.number('TagTrackUID') === track)
    .flatMap((tag) => tag.all('SimpleTag'))
    .map((tag) => `tag ${tag.text('TagName') ?? ''}=${tag.text('TagString') ?? ''}`)
    .filter((line) => !/^tag (ENCODER|DURATION)=/.test(line))
    .sort();
}

function heading(track: Element): string {
  const language = track.text('Language') ?? 'eng';
  const roll = Math.round(track.float('ProjectionPoseRoll') ?? 0);
  const parts = [
    track.text('CodecID'),
    track.all('Video').length > 0 && `${track.number('PixelWidth') ?? 0}x${track.number('PixelHeight') ?? 0}`,
    track.all('Audio').length > 0 &&
      `${track.float('SamplingFrequency') ?? 8000} Hz, ${track.number('Channels') ?? 1} ch`,
    language !== 'und' && language,
    track.number('FlagDefault') !== 0 && 'default',
    track.number('FlagForced') === 1 && 'forced',
    track.number('FlagHearingImpaired') === 1 && 'hearing impaired',
    track.number('FlagOriginal') === 1 && 'original',
    track.number('FlagCommentary') === 1 && 'commentary',
    roll !== 0 && `turned by ${roll}`,
    track.text('Name') !== undefined && JSON.stringify(track.text('Name')),
  ];
  return `track ${parts.filter(Boolean).join(', ')}`;
}

function content(track: Element, blocks: Block[]): string[] {
  const codec = track.text('CodecID') ?? '';
  if (codec === 'V_UNCOMPRESSED') return blocks.map(({ ms, data }) => `at ${ms}: ${data.join(' ')}`);
  if (codec.startsWith('S_'))
    return blocks.map(({ ms, duration, data }) => `at ${ms} for ${duration ?? '?'}: ${data.toString()}`);
  if (codec.startsWith('V_')) return [`frames at ${blocks.map(({ ms, key }) => (key ? ms : `(${ms})`)).join(' ')}`];
  // How audio is cut into blocks is the writer's choice.
  if (codec !== 'A_PCM/INT/LIT' || !blocks[0]) return [];
  const samples = unpackSamples(Buffer.concat(blocks.map(({ data }) => data)), (track.number('BitDepth') ?? 16) / 8);
  return [`from ${blocks[0].ms}`, ...dataLines(samples)];
}

/** Times are in milliseconds. A frame in brackets is no key frame. */
export function describeMatroska(file: Buffer): string[] {
  const root = new Element(undefined, file);
  demand(root.text('DocType') === 'matroska', 'it has no Matroska header');
  const blocks = blocksOf(root);
  const title = root.text('Title');
  const seconds = (chapter: Element, name: 'ChapterTimeStart' | 'ChapterTimeEnd'): number =>
    (chapter.number(name) ?? 0) / 1e9;
  return [
    ...(title === undefined ? [] : [`title ${title}`]),
    ...tagsOf(root),
    ...root
      .all('ChapterAtom')
      .map(
        (chapter) =>
          `chapter ${seconds(chapter, 'ChapterTimeStart')}-${seconds(chapter, 'ChapterTimeEnd')} s ${chapter.text('ChapString') ?? ''}`,
      ),
    ...root
      .all('AttachedFile')
      .map(
        (one) => `attached ${JSON.stringify([one.text('FileName'), one.text('FileMediaType'), one.text('FileData')])}`,
      ),
    ...root.all('TrackEntry').flatMap((track) => [
      heading(track),
      ...tagsOf(root, track.number('TrackUID') ?? -1),
      ...content(
        track,
        blocks.filter((block) => block.track === track.number('TrackNumber')),
      ),
    ]),
  ];
}
