// Two options that each work alone can still lose one another, or apply in the wrong order.
import { topic } from '@recipkg-tests/core';
import { PLAIN_CODECS, recorded } from '../cases.js';

interface Option {
  name: string;
  beforeInput?: string;
  beforeOutput?: string;
  /** One on which it has an effect, if the usual one is not. */
  input?: string;
  /** Later options that upstream refuses or ignores beside it. */
  excludes?: string[];
}

const OPTIONS: Option[] = [
  {
    name: 'a-copy',
    beforeOutput: '-c copy',
    excludes: ['a-video-filter', 'an-audio-filter', 'a-graph', 'an-output-rate'],
  },
  { name: 'an-input-seek', beforeInput: '-ss 0.5' },
  { name: 'an-input-duration', beforeInput: '-t 2' },
  { name: 'an-input-offset', beforeInput: '-itsoffset 0.5' },
  { name: 'keeping-times', beforeInput: '-copyts', input: 'soon.mkv' },
  { name: 'an-output-seek', beforeOutput: '-ss 1.5' },
  { name: 'an-output-duration', beforeOutput: '-t 1.5', excludes: ['an-output-end'] },
  { name: 'an-output-end', beforeOutput: '-to 2.5' },
  { name: 'an-output-rate', beforeOutput: '-r 4 -fps_mode cfr' },
  { name: 'a-video-filter', beforeOutput: '-vf crop=1:1:1:0' },
  { name: 'an-audio-filter', beforeOutput: '-af volume=2', excludes: ['a-graph'] },
  { name: 'a-graph', beforeOutput: '-filter_complex [0:a]volume=3' },
  { name: 'maps', beforeOutput: '-map 0:a -map 0:v' },
];

function commandWith(...options: Option[]): string {
  const before = options.flatMap(({ beforeInput }) => beforeInput ?? []);
  const after = options.flatMap(({ beforeOutput }) => beforeOutput ?? []);
  const input = options.find((option) => option.input)?.input ?? 'talk.mkv';
  return [...before, '-i', input, PLAIN_CODECS, ...after, 'out.mkv'].join(' ');
}

export default topic(
  'pairs',
  OPTIONS.slice(0, -1).map((first, index) => {
    const others = OPTIONS.slice(index + 1).filter(({ name }) => !first.excludes?.includes(name));
    return recorded(
      `${first.name}-applies-beside-other-options`,
      others.map((second) => commandWith(first, second)),
    );
  }),
);
