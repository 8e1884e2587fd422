import type { Recipe } from '@recipkg-tests/core';

// The file's unnumbered sections spell out items 5 and 6.
export const recipe: Recipe = {
  repository: 'recipkg/ffmpeg',
  version: '0.1.10',
  commit: 'ec1bd6cd5d69f1f0cee13d58069ef1df2c3261f3',
  upstream: '9.0.2',
  items: [
    { item: 1, about: 'Version, help and listings', checks: ['recipe/help-and-listings-name-what-the-build-has'] },
    { item: 2, about: 'A generated WAV file', checks: ['recipe/a-sine-becomes-a-mono-wav'] },
    { item: 3, about: 'Overwriting', checks: ['recipe/n-keeps-a-file-and-y-replaces-it'] },
    { item: 4, about: 'A missing input', checks: ['recipe/a-missing-input-leaves-no-output'] },
    {
      item: 5,
      about: 'Maps, copies, graphs and seeking',
      checks: [
        'recipe/streams-are-chosen-by-flag-or-by-map',
        'recipe/a-copied-stream-keeps-its-hash',
        'recipe/a-graph-mixes-and-splits-by-its-labels',
        'recipe/times-cut-an-input-or-an-output',
        'recipe/only-an-accurate-seek-drops-the-frames-since-the-key-frame',
      ],
      reason:
        'For subtitles, pipes, networks, devices and other platforms, the recipe states no result to hold a build to.',
    },
    {
      item: 6,
      about: 'The other tools and the libraries',
      checks: ['recipe/a-probe-selects-streams-and-fields', 'recipe/a-failed-probe-has-an-error-section'],
      reason: 'The libraries are no program to launch, and ffplay needs a screen and a speaker.',
    },
    {
      item: 7,
      about: 'Claims of speed',
      reason: 'It tells the builder how to report a measurement, and sets no figure.',
    },
    {
      item: 8,
      about: 'Video filters and FFV1',
      checks: [
        'recipe/crop-and-neighbour-scaling-keep-exact-pixels',
        'recipe/fps-repeats-or-drops-frames-and-ffv1-keeps-them',
      ],
    },
  ],
};
