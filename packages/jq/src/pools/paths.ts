import type { FilterCase } from '../filter-dialect.js';

type Path = (string | number)[];

// Parsed only to find the paths in them. The cases hold the text.
const DOCUMENTS = [
  'null',
  '7',
  '"text"',
  '[]',
  '{}',
  '[10,20,30]',
  '{"b":1,"a":2}',
  '{"a":null,"b":false}',
  '[[1,2],[3]]',
  '{"a":{"b":{"c":1},"d":2},"e":3}',
  '{"a":[1,{"b":2},[]],"c":{}}',
  '[{"a":1,"b":2},null,{"a":3}]',
  '{"0":"x","é":[false]}',
];

function pathsIn(value: unknown): Path[] {
  if (typeof value !== 'object' || value === null) return [[]];
  const children = Object.entries(value).flatMap(([key, child]) =>
    pathsIn(child).map((path) => [Array.isArray(value) ? Number(key) : key, ...path]),
  );
  return [[], ...children];
}

/** Paths that exist, and steps off them: to a missing key, from the end, past it, and of the wrong type. */
function pathsNear(document: string): Path[] {
  const existing = pathsIn(JSON.parse(document));
  const steps: Path[] = [['z'], [0], [-1], [4], [-9], [1.5], ['z', 1]];
  return [...existing, ...existing.slice(0, 3).flatMap((path) => steps.map((step) => [...path, ...step]))];
}

export function asFilter(path: Path): string {
  return `.${path.map((step) => `[${JSON.stringify(step)}]`).join('')}`;
}

export function asArray(path: Path): string {
  return JSON.stringify(path);
}

/** Each document with each path near it. */
export function withPaths(filterOf: (path: Path) => string): FilterCase[] {
  return DOCUMENTS.flatMap((document) => pathsNear(document).map((path): FilterCase => [document, filterOf(path)]));
}

/** Each document with each two of its paths, so in both orders, twice the same, and one inside the other. */
export function withPathPairs(filterOf: (first: Path, second: Path) => string): FilterCase[] {
  return DOCUMENTS.flatMap((document) => {
    const paths = [...pathsIn(JSON.parse(document)).slice(1), ...(document.startsWith('[') ? [[-1]] : [['z']])];
    return paths.flatMap((first) => paths.map((second): FilterCase => [document, filterOf(first, second)]));
  });
}

export { DOCUMENTS };

/** Path expressions of every form, and some expressions that are no paths. */
export const PATH_EXPRESSIONS = [
  '.',
  '.a',
  '.a.b',
  '.[0]',
  '.[-1]',
  '.[]',
  '.[]?',
  '.a?',
  '.[][]?',
  '.[1:]',
  '.[:1]',
  '.[1:2][0]',
  '..',
  '.a, .b',
  '.[2], .[0]',
  'empty',
  '.a // .b',
  '.[] | select(. != 2)',
  'if .a? then .a else .b? end',
  'first(.[])',
  'last(.[])',
  'getpath(["a","b"])',
  '. as $x | .[0]?',
  'try .a catch 0',
  'def f: .[]; f',
  'limit(1; .[])',
  '1',
  '[.]',
  '.a, error("x")',
];
