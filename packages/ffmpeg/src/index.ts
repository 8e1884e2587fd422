import { defineTarget, packageVersion, type ProgramSpec } from '@recipkg-tests/core';
import audio from './checks/audio.js';
import concat from './checks/concat.js';
import decoding from './checks/decoding.js';
import encoding from './checks/encoding.js';
import formats from './checks/formats.js';
import graphs from './checks/graphs.js';
import invocation from './checks/invocation.js';
import mapping from './checks/mapping.js';
import metadata from './checks/metadata.js';
import pixels from './checks/pixels.js';
import probe from './checks/probe.js';
import recipeChecks from './checks/recipe.js';
import timing from './checks/timing.js';
import video from './checks/video.js';
import writers from './checks/writers.js';
import { recipe } from './recipe.js';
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
  checks: [
    invocation,
    probe,
    writers,
    mapping,
    graphs,
    audio,
    video,
    pixels,
    timing,
    concat,
    metadata,
    formats,
    encoding,
    decoding,
    recipeChecks,
  ].flat(),
});
