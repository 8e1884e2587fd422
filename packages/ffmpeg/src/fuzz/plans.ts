// What the fuzzer draws. It leaves out -shortest, -frames and an amix of unequal inputs: with several streams, what
// upstream does then depends on which of its threads runs first.
import { fill, type FastCheck } from '@recipkg-tests/core';
import type { Graph, Input, Output, Plan } from './plan.js';

/** Each has video and sound. */
const INPUTS = ['talk.mkv', 'groups.mkv', 'offset.mkv', 'soon.mkv', 'film.mkv', 'show.mkv'];

const STARTS = ['0.5', '1', '0.25', '0.7', '500ms', '00:00:00.5', '0:01.25', '1.5'];
const LENGTHS = ['1', '1.5', '0.5', '0.8', '2250ms', '00:02', '9'];
const ENDS = ['2.5', '3', '2.2', '00:00:02.75'];

/** An option is drawn, and then one of its forms. */
const CUTS = [fill('-ss §', STARTS), fill('-t §', LENGTHS), fill('-to §', ENDS)];
const INPUT_OPTIONS = [
  ...CUTS,
  fill('-sseof -§', LENGTHS),
  fill('-itsoffset §', ['0.5', '1', '-0.5', '250ms']),
  ['-noaccurate_seek', '-copyts', '-copyts -start_at_zero'],
];
const OUTPUT_OPTIONS = [
  ...CUTS,
  ['-an', '-vn', '-sn'],
  ['-fps_mode passthrough', '-fps_mode cfr', '-fps_mode vfr', '-output_ts_offset 1', '-avoid_negative_ts make_zero'],
];
const MAPS = [
  ...['', ':v', ':a', ':v:0', ':a:0', ':0', ':1', ':s?', ':a:1?', ':v:1?', ':m:language:fra:?'].map(
    (specifier) => `-map '§${specifier}'`,
  ),
  ...['a', 'v:0', 's', '1'].map((specifier) => `-map § -map -§:${specifier}`),
];

const FILTERS = {
  v: [
    ['crop=1:1:1:0', 'crop=iw/2:ih', 'crop=w=1:h=1:x=mod(n\\,2):y=0', "crop='min(iw,2)':1:0:0"],
    fill('scale=§:flags=neighbor', ['iw*2:ih', '2*iw:-1', 'w=iw:h=ih*2']),
    fill('fps=§', ['1', '4', '3', '1:round=up', 'fps=2:start_time=0', '2/3:eof_action=pass']),
    fill('trim=§', ['1', '0.5:2', 'end=1.5', 'start_frame=1', 'start=0.5:duration=1', 'end_frame=3']),
    fill('setpts=§', ['PTS-STARTPTS', '2*PTS', 'PTS+1/TB']),
    ['hflip', 'reverse', "select='not(mod(n,2))'", 'select=gte(t\\,1)'],
  ],
  a: [
    fill('volume=§', ['2', '0.5', '-6dB', 'volume=3', "0:enable='lt(t,1)'", "'1+n':eval=frame"]),
    fill('atrim=§', ['1', '0.5:2', 'end=1.25', 'start_sample=3', 'start=0.25:duration=1']),
    fill('asetpts=§', ['PTS-STARTPTS', 'N/SR/TB', 'PTS+1/TB']),
    ['areverse', 'asplit=1', 'apad=pad_len=2'],
  ],
};
const OPENINGS = {
  v: ['[§:v]', '[§]', '[§:v:0]', '[§:v][§:v]concat,', '[§:v]split[x][y];[x]hflip[z];[y][z]hstack,'],
  a: [
    ...['[§:a]', '[§]', '[§:a:0]', '[§:a][¶:a]concat=v=0:a=1,', '[§:a]volume=2[x];[§:a][x]amix=normalize=0,'],
    '[§:a]asplit[x][y];[y]volume=3[z];[z][x]amix=weights=1 2:normalize=0[m];[m]',
  ],
};

export function plans(fc: typeof FastCheck): FastCheck.Arbitrary<Plan> {
  const oneOf = <Item>(pool: readonly Item[]): FastCheck.Arbitrary<Item> => fc.constantFrom(...pool);
  const formOf = (families: string[][]): FastCheck.Arbitrary<string> => fc.oneof(...families.map(oneOf));
  const some = (families: string[][], maxLength: number): FastCheck.Arbitrary<string[]> =>
    fc.array(formOf(families), { maxLength });
  const inputNumber = fc.nat(1);

  const input: FastCheck.Arbitrary<Input> = fc.record({ name: oneOf(INPUTS), options: some(INPUT_OPTIONS, 2) });
  const graph = (kind: Graph['kind']): FastCheck.Arbitrary<Graph> =>
    fc.record({
      kind: fc.constant(kind),
      input: inputNumber,
      opening: oneOf(OPENINGS[kind]),
      filters: fc.array(formOf(FILTERS[kind]), { minLength: 1, maxLength: 3 }),
      labelled: fc.boolean(),
    });
  const output: FastCheck.Arbitrary<Output> = fc.record({
    maps: fc.array(fc.record({ input: inputNumber, pattern: oneOf(MAPS) }), { maxLength: 3 }),
    options: some(OUTPUT_OPTIONS, 2),
    videoFilters: some(FILTERS.v, 2),
    audioFilters: some(FILTERS.a, 2),
    copied: fc.subarray<'a' | 'v'>(['a', 'v']),
  });
  return fc.record({
    inputs: fc.array(input, { minLength: 1, maxLength: 2 }),
    graphs: fc.array(fc.oneof(graph('a'), graph('v')), { maxLength: 2 }),
    outputs: fc.array(output, { minLength: 1, maxLength: 2 }),
  });
}
