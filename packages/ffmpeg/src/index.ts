import { defineTarget, packageVersion, type ProgramSpec } from '@recipkg-tests/core';
import audio from './checks/audio.js';
import concat from './checks/concat.js';
import decoding from './checks/decoding.js';
import effects from './checks/effects.js';
import encoders from './checks/encoders.js';
import encoding from './checks/encoding.js';
import exits from './checks/exits.js';
import files from './checks/files.js';
import filters from './checks/filters.js';
import formats from './checks/formats.js';
import graphs from './checks/graphs.js';
import invocation from './checks/invocation.js';
import listings from './checks/listings.js';
import logging from './checks/logging.js';
import mapping from './checks/mapping.js';
import metadata from './checks/metadata.js';
import options from './checks/options.js';
import pairs from './checks/pairs.js';
import pixels from './checks/pixels.js';
import probe from './checks/probe.js';
import rates from './checks/rates.js';
import reading from './checks/reading.js';
import recipeChecks from './checks/recipe.js';
import sections from './checks/sections.js';
import seeking from './checks/seeking.js';
import specifiers from './checks/specifiers.js';
import subtitles from './checks/subtitles.js';
import syntax from './checks/syntax.js';
import times from './checks/times.js';
import timing from './checks/timing.js';
import video from './checks/video.js';
import wrappers from './checks/wrappers.js';
import writers from './checks/writers.js';
import { recipe } from './recipe.js';
import { surface } from './surface.js';
import { pin, VERSION } from './upstream.js';

function tool(name: string): ProgramSpec {
  const variable = `RECIPKG_TEST_${name.toUpperCase()}`;
  return { variable, onPath: name, pinned: { pin, path: `bin/${name}` }, versionArgs: ['-version'] };
}

export default defineTarget({
  id: 'ffmpeg',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs: { ffmpeg: { ...tool('ffmpeg'), buildArgs: ['-hide_banner', '-buildconf'] }, ffprobe: tool('ffprobe') },
  allOrNone: true,
  recordings: new URL('../recordings/', import.meta.url),
  surface,
  fuzzer: async () => (await import('./fuzz/fuzzer.js')).default,
  checks: [
    invocation,
    options,
    files,
    exits,
    logging,
    listings,
    probe,
    sections,
    writers,
    mapping,
    specifiers,
    graphs,
    syntax,
    filters,
    audio,
    video,
    effects,
    pixels,
    timing,
    times,
    seeking,
    rates,
    pairs,
    concat,
    metadata,
    subtitles,
    formats,
    reading,
    encoding,
    encoders,
    decoding,
    wrappers,
    recipeChecks,
  ].flat(),
});
