import { PLAIN_CODECS } from '../cases.js';

export interface Input {
  name: string;
  options: string[];
}

/** A graph with one output. With several, upstream may fail or not when one of them stays empty. */
export interface Graph {
  kind: 'a' | 'v';
  input: number;
  /** What comes before the filters. `§` is the graph's input, and `¶` is the next one. */
  opening: string;
  filters: string[];
  /** Its output has a label, and is mapped by that. */
  labelled: boolean;
}

export interface Output {
  /** A number that names an input is taken round, so that it stays valid when shrinking removes one. */
  maps: { input: number; pattern: string }[];
  options: string[];
  videoFilters: string[];
  audioFilters: string[];
  /** The kinds of stream that are copied, unless a filter or an option needs them decoded. */
  copied: ('a' | 'v')[];
}

/** A command in parts, each of which can be left out or made simpler. */
export interface Plan {
  inputs: Input[];
  graphs: Graph[];
  outputs: Output[];
}

function graphText({ input, opening, filters, labelled }: Graph, index: number, inputs: number): string {
  const start = opening.replaceAll('§', String(input % inputs)).replaceAll('¶', String((input + 1) % inputs));
  return `${start}${filters.join(',')}${labelled ? `[g${index}]` : ''}`;
}

function outputWords(
  { maps, options, videoFilters, audioFilters, copied }: Output,
  fed: Graph[],
  inputs: number,
): string[] {
  const isFed = (kind: string): boolean => fed.some((graph) => graph.kind === kind);
  const filtersOf = (kind: 'a' | 'v'): string[] => (isFed(kind) ? [] : kind === 'a' ? audioFilters : videoFilters);
  return [
    ...fed.flatMap(({ labelled }, index) => (labelled ? `-map [g${index}]` : [])),
    ...maps.map(({ input, pattern }) => pattern.replaceAll('§', String(input % inputs))),
    ...options,
    ...(['v', 'a'] as const).flatMap((kind) =>
      filtersOf(kind).length > 0 ? `-${kind}f "${filtersOf(kind).join(',')}"` : [],
    ),
    `${PLAIN_CODECS} -c:s copy`,
    ...copied.flatMap((kind) => (isFed(kind) || filtersOf(kind).length > 0 ? [] : `-c:${kind} copy`)),
  ];
}

/** The plan as a job. The graphs feed the first output. */
export function commandFor({ inputs, graphs, outputs }: Plan): string {
  return [
    ...inputs.flatMap(({ name, options }) => [...options, `-i ${name}`]),
    ...graphs.map((graph, index) => `-filter_complex "${graphText(graph, index, inputs.length)}"`),
    ...outputs.flatMap((output, index) => [
      ...outputWords(output, index === 0 ? graphs : [], inputs.length),
      `out${index}.mkv`,
    ]),
  ].join(' ');
}
