import { extname } from 'node:path';
import type { Fixture, Scope } from '@recipkg-tests/core';
import { stepsOf, type Step } from './steps.js';

/** What the recipe names. A build that lacks one of these fails. */
export const REQUIRED_FILTERS = ['volume', 'amix', 'asplit', 'crop', 'scale', 'fps', 'sine'];
const REQUIRED = {
  filter: new RegExp(`^(${REQUIRED_FILTERS.join('|')})$`),
  encoder: /^(pcm_.*|rawvideo|ffv1|mpeg2video)$/,
  decoder: /^(pcm_.*|rawvideo|ffv1|mpeg2video)$/,
  muxer: /^(matroska|wav|rawvideo|s16le|hash)$/,
  demuxer: /^(matroska|wav|rawvideo|s16le|lavfi)$/,
};

type Kind = keyof typeof REQUIRED | 'bsf';
export type Feature = `${Kind} ${string}`;

/** For each extension that is not a required format's: the format, and the codec that it implies. */
const BY_EXTENSION: Record<string, [format: string, codec?: string]> = {
  '.y4m': ['yuv4mpegpipe'],
  '.png': ['image2', 'png'],
  '.pgm': ['image2', 'pgm'],
  '.jpg': ['image2', 'mjpeg'],
  '.srt': ['srt', 'subrip'],
  '.vtt': ['webvtt', 'webvtt'],
  '.ass': ['ass', 'ass'],
  '.flac': ['flac', 'flac'],
  '.mp4': ['mp4'],
  '.mov': ['mov'],
  '.avi': ['avi'],
  '.nut': ['nut'],
  '.ogg': ['ogg'],
  '.aiff': ['aiff'],
  '.au': ['au'],
  '.caf': ['caf'],
  '.w64': ['w64'],
  '.ts': ['mpegts'],
  '.webm': ['webm'],
  '.mp3': ['mp3'],
  '.m4a': ['mov'],
  '.m3u8': ['hls'],
  '.gif': ['gif', 'gif'],
};

/** Names that no build has, for checks of errors, and words that name no component. */
const NOT_A_FEATURE = / (nosuch|copy)$/;

export interface Filter {
  name: string;
  /** The options that it is given by name. */
  options: string[];
}

function filtersIn(graph: string): Filter[] {
  const bare = graph.replace(/\\.|'[^']*'|\[[^\]]*\]/g, '');
  return bare.split(/[,;]/).flatMap((text) => {
    const [, name, values = ''] = /^\s*([a-z]\w*)[^=]*=?(.*)/s.exec(text) ?? [];
    const options = values.split(':').flatMap((value) => /^\s*(\w+)=/.exec(value)?.[1] ?? []);
    return name === undefined || name === 'sws_flags' ? [] : [{ name, options }];
  });
}

export function isGraph(args: string[], index: number): boolean {
  const option = args[index - 1] ?? '';
  if (/^-([av]f|filter(:.*|_complex)?|lavfi)$/.test(option)) return true;
  return option === '-i' && args[index - 2] === 'lavfi';
}

export function filtersOf(args: string[]): Filter[] {
  return args.flatMap((word, index) => (isGraph(args, index) ? filtersIn(word) : []));
}

function featuresOfStep({ tool, args }: Step): Feature[] {
  const lastInput = tool === 'ffprobe' ? args.length : args.lastIndexOf('-i') + 1;
  return args.flatMap((word, index): Feature[] => {
    const option = args[index - 1] ?? '';
    const [format, codec] = index <= lastInput ? (['demuxer', 'decoder'] as const) : (['muxer', 'encoder'] as const);
    if (isGraph(args, index)) return filtersIn(word).map(({ name }): Feature => `filter ${name}`);
    if (/^-bsf(:|$)/.test(option)) return filtersIn(word).map(({ name }): Feature => `bsf ${name}`);
    if (option === '-f') return [`${format} ${word}`];
    if (/^-(c|[avs]?codec)(:|$)/.test(option)) return [`${codec} ${word}`];
    const [container, implied] = BY_EXTENSION[extname(word)] ?? [];
    return [
      ...(container ? [`${format} ${container}` as const] : []),
      ...(implied ? [`${codec} ${implied}` as const] : []),
    ];
  });
}

/** The components that these jobs name and that the recipe does not require. */
export function optionalFeatures(jobs: string[], more: Feature[] = []): Feature[] {
  return [...new Set([...jobs.flatMap(stepsOf).flatMap(featuresOfStep), ...more])].filter((feature) => {
    const [kind, name] = feature.split(' ') as [Kind, string];
    return !NOT_A_FEATURE.test(feature) && (kind === 'bsf' || !REQUIRED[kind].test(name));
  });
}

/** The names in a listing; undefined when it shows nothing required, so that a broken listing earns no skip. */
function listing(kind: keyof typeof REQUIRED): Fixture<string[] | undefined> {
  return async (scope) => {
    const { status, stdout, problem } = await scope.launch(['-hide_banner', `-${kind}s`], { quiet: true });
    const rows = stdout.toString().matchAll(/^ +[A-Z.]+(?: +d)? +([\w,-]+)(?: .*?(?:\(codec (\w+)\))?)?$/gm);
    const names = [...rows].flatMap(([, name = '', codec]) => [...name.split(','), ...(codec ? [codec] : [])]);
    return status === 0 && !problem && names.some((name) => REQUIRED[kind].test(name)) ? names : undefined;
  };
}

/** The recipe requires no bitstream filter, so here the heading shows that the listing works. */
const bitstreamFilters: Fixture<string[] | undefined> = async (scope) => {
  const { status, stdout, problem } = await scope.launch(['-hide_banner', '-bsfs'], { quiet: true });
  const [heading, ...names] = stdout.toString().split('\n');
  return status === 0 && !problem && heading === 'Bitstream filters:' ? names : undefined;
};

const LISTINGS = {
  bsf: bitstreamFilters,
  filter: listing('filter'),
  encoder: listing('encoder'),
  decoder: listing('decoder'),
  muxer: listing('muxer'),
  demuxer: listing('demuxer'),
};

/** A reason to skip, if the build's own listings lack any of these. */
export async function lacking(scope: Scope, features: Feature[]): Promise<string | undefined> {
  const absent: Feature[] = [];
  for (const feature of features) {
    const [kind, name] = feature.split(' ') as [Kind, string];
    if ((await scope.use(LISTINGS[kind]))?.includes(name) === false) absent.push(feature);
  }
  return absent.length === 0 ? undefined : `this build lists no ${absent.join(', no ')}`;
}
