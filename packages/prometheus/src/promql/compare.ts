import { clueOf, type Mismatch } from '@recipkg-tests/core';
import { byLabels, showResult, type Line, type Result } from './result.js';

export interface Manner {
  /** Compare whether a reply has `infos`. Its `warnings` always count. */
  infos?: boolean;
  /** Compare the text of errors, warnings and infos. */
  wording?: boolean;
  /** Compare how numbers are spelt. */
  spelling?: boolean;
}

/** Another order of a sum, or another maths library, moves the last two or three of a float's 16 digits. */
const TOLERANCE = 1e-12;
const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const BETWEEN_WORDS = /([ ,()[\]])/;
/** Such a number, as a count or a time in milliseconds, was not rounded. */
const SHORT = /^-?\d{1,15}(\.\d{1,3})?$/;

function isClose(expected: string, actual: string): boolean {
  if (!NUMBER.test(expected) || !NUMBER.test(actual)) return false;
  const [wanted, found] = [Number(expected), Number(actual)];
  if (SHORT.test(expected) && SHORT.test(actual)) return wanted === found;
  // Where terms cancel, what is left is noise about zero, so the bound does not shrink below that for 1.
  return Math.abs(wanted - found) <= TOLERANCE * Math.max(1, Math.abs(wanted));
}

function kindOf(word: string): string {
  return NUMBER.test(word) ? 'a number' : /^(NaN|[+-]Inf)$/.test(word) ? word : 'other text';
}

function pointsShape(expected: string, actual: string, { spelling }: Manner): string | undefined {
  if (expected === actual) return undefined;
  const [wantedTimes, times] = [expected.match(/@\S+/g) ?? [], actual.match(/@\S+/g) ?? []];
  if (times.length !== wantedTimes.length) return times.length < wantedTimes.length ? 'fewer points' : 'more points';
  if (String(times) !== String(wantedTimes)) return 'other times';
  const [wanted, found] = [expected.split(BETWEEN_WORDS), actual.split(BETWEEN_WORDS)];
  if (wanted.length !== found.length) return expected.includes('count') ? 'other buckets' : 'other value';
  const at = wanted.findIndex((word, index) => word !== found[index] && !isClose(word, found[index] ?? ''));
  if (at < 0) return spelling ? 'another spelling of a number' : undefined;
  const [was, is] = [kindOf(wanted[at] ?? ''), kindOf(found[at] ?? '')];
  return was === is ? 'other value' : `${is} for ${was}`;
}

function labelsShape(expected: Line[], actual: Line[]): string | undefined {
  if (actual.length !== expected.length) return actual.length < expected.length ? 'fewer series' : 'more series';
  const labelsOf = (lines: Line[]): string[] => lines.map(([labels]) => labels);
  const unnamed = (lines: Line[]): string => String(lines.map(([labels]) => labels.replace(/^[^{]*/, '')).sort());
  const named = (lines: Line[]): number => lines.filter(([labels]) => !labels.startsWith('{')).length;
  if (String(labelsOf(actual)) === String(labelsOf(expected))) return undefined;
  if (String(labelsOf(actual.toSorted(byLabels))) === String(labelsOf(expected.toSorted(byLabels))))
    return 'series order';
  if (unnamed(actual) !== unnamed(expected) || named(actual) === named(expected)) return 'other labels';
  return named(actual) > named(expected) ? 'keeps the metric name' : 'drops the metric name';
}

function seriesShapes(expected: Line[], actual: Line[], manner: Manner): (string | undefined)[] {
  const labels = labelsShape(expected, actual);
  // Series are paired by their labels without the name, so that one fault does not hide another.
  const unnamed = (labelled: string): string => labelled.replace(/^[^{]*/, '');
  const pairs = expected.map(([name, points]) => {
    const twin = actual.find(([other]) => other === name) ?? actual.find(([other]) => unnamed(other) === unnamed(name));
    return twin && pointsShape(points, twin[1], manner);
  });
  return [labels, ...pairs];
}

function noteShape(kind: string, expected: string[] = [], actual: string[] = []): string | undefined {
  if (String(expected) === String(actual)) return undefined;
  return actual.length === 0 ? `lacks ${kind}` : expected.length === 0 ? `adds ${kind}` : `other text in ${kind}`;
}

/** What of a result is compared. */
export function judgedPart(result: Result, { infos, wording }: Manner): Result {
  if (wording) return result;
  const some = (notes?: string[]): string[] | undefined => notes && ['…'];
  return {
    ...result,
    error: undefined,
    warnings: some(result.warnings),
    infos: infos ? some(result.infos) : undefined,
  };
}

function shapesOf(expected: Result, actual: Result, manner: Manner): (string | undefined)[] {
  if (actual.status !== expected.status) return [`${actual.status ?? 200} for ${expected.status ?? 200}`];
  if (actual.malformed !== expected.malformed) return ['another envelope'];
  if (actual.errorType !== expected.errorType) return ['other errorType'];
  if (actual.type !== expected.type) return [`${actual.type ?? 'nothing'} for ${expected.type ?? 'nothing'}`];
  const isText = expected.type === 'string';
  return [
    actual.error === expected.error ? undefined : 'other error text',
    ...seriesShapes(expected.series ?? [], actual.series ?? [], { spelling: isText || manner.spelling }),
    noteShape('a warning', expected.warnings, actual.warnings),
    noteShape('an info', expected.infos, actual.infos),
  ];
}

export function compareResults(expected: Result, reply: Result, manner: Manner): Mismatch | undefined {
  const judged = judgedPart(reply, manner);
  const shapes = new Set(shapesOf(expected, judged, manner).filter(Boolean));
  if (shapes.size === 0) return undefined;
  const refusal = reply.status === expected.status ? undefined : (reply.error ?? reply.malformed);
  return {
    shape: [...shapes].join('; '),
    clue: refusal === undefined ? undefined : clueOf(refusal),
    expected: showResult(expected),
    actual: showResult({ ...judged, error: reply.error }),
  };
}
