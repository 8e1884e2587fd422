import { at, listOf, textAt, type Json } from '../../http/json.js';
import { editObject } from '../../http/message.js';
import { forgiving, queryOf, withRule } from '../replay.js';
import { bare, calls } from '../rewrite.js';
import { instant, reading, type PrometheusFault } from '../stage.js';
import { parse } from '../syntax.js';
import { recomputing, type Window } from './recompute.js';

function withRepeatedNans(changes: number, { samples }: Window): number {
  const isNan = samples.map(({ value }) => Number.isNaN(value));
  return changes + isNan.filter((nan, index) => nan && isNan[index - 1]).length;
}

function withNanAsReset(rate: number, { samples }: Window): number {
  const [before, last] = samples.slice(-2);
  return before && last && Number.isNaN(before.value) ? last.value / (last.time - before.time) : rate;
}

function extrapolatedToZero(result: number, { start, end, samples }: Window): number {
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last) return result;
  const lostInResets = samples.filter(({ value }, index) => value > (samples[index + 1]?.value ?? Infinity));
  const rise = lostInResets.reduce((sum, { value }) => sum + value, last.value - first.value);
  const sampled = last.time - first.time;
  const interval = sampled / (samples.length - 1);
  const [half, far] = [interval / 2, interval * 1.1];
  const toZero = (sampled * first.value) / rise;
  if (!(rise > 0 && first.time - start >= far && toZero > half && toZero < far)) return result;
  const toEnd = end - last.time < far ? end - last.time : half;
  return (result * (toZero + sampled + toEnd)) / (half + sampled + toEnd);
}

function nanFirst(left: Json, right: Json): number {
  return Number(textAt(right, 'value.1') === 'NaN') - Number(textAt(left, 'value.1') === 'NaN');
}

export const functionFaults: PrometheusFault[] = [
  {
    id: 'changes-counts-repeated-nan',
    mistake: 'changes counts a NaN that follows a NaN as a change.',
    source: 'https://github.com/prometheus/prometheus/pull/2044',
    witness: instant('changes(sqrt(depth - 15)[5m:1m])'),
    incoming: recomputing(['changes'], withRepeatedNans),
  },
  {
    id: 'irate-takes-nan-for-reset',
    mistake: 'irate takes a NaN before the last sample for a counter reset, and so gives a number.',
    source: 'https://github.com/prometheus/prometheus/pull/16199',
    witness: instant('irate(sqrt(depth{tank="a"} - 17)[3m:1m])'),
    incoming: recomputing(['irate'], withNanAsReset),
  },
  {
    id: 'young-counter-extrapolated-to-zero',
    mistake:
      'For a counter that starts well inside the window, rate and increase extrapolate back beyond half an interval.',
    source: 'https://github.com/prometheus/prometheus/pull/13725',
    witness: instant('increase(filled[10m])'),
    incoming: recomputing(['rate', 'increase'], extrapolatedToZero),
  },
  {
    id: 'group-number-ends-at-letter',
    mistake: 'label_replace reads $1x as the first group and an x, where it names a group "1x".',
    source: 'https://github.com/prometheus/prometheus/issues/4704',
    witness: instant('label_replace(depth{tank="a"}, "valve", "$1_main", "tank", "(.*)")'),
    incoming: withRule((expr, { parts }) => {
      const replacement = parts[2] ?? '';
      const braced = replacement.replace(/\$\$|\$(\d+)(?=[a-z_])/gi, (all, group?: string) =>
        group ? `\${${group}}` : all,
      );
      if (!calls(expr, 'label_replace') || braced === replacement) return undefined;
      return `label_replace(${[...parts.slice(0, 2), braced, ...parts.slice(3)].join(', ')})`;
    }),
  },
  {
    id: 'quantile-merges-histograms-across-names',
    mistake: 'histogram_quantile adds up histograms that differ only in their metric name, where it should fail.',
    source: 'https://github.com/prometheus/prometheus/pull/10140',
    witness: instant('histogram_quantile(0.5, {__name__=~"(slow|fast)_bucket"})'),
    incoming: forgiving(422, (expr, { parts: [quantile, buckets] }) =>
      calls(expr, 'histogram_quantile') ? `histogram_quantile(${quantile}, sum without () (${buckets}))` : undefined,
    ),
  },
  {
    id: 'scalar-counts-histograms',
    mistake: 'scalar counts native histograms among its samples: one alone gives 0, and one beside a float gives NaN.',
    source: 'https://github.com/prometheus/prometheus/pull/15964',
    witness: instant('vector(scalar(waits or depth{tank="a"}))'),
    incoming: withRule((expr, { parts: [vector] }) => {
      if (!calls(expr, 'scalar')) return undefined;
      const zeros = `label_replace(histogram_count(${vector}) ^ 0 - 1, "__histogram", "1", "", "")`;
      return `scalar(${zeros} or (${vector}))`;
    }),
  },
  {
    id: 'sort-puts-nan-first',
    mistake: 'sort takes NaN for the least value and puts it first, where it belongs last.',
    source: 'https://github.com/prometheus/prometheus/commit/bac1f28cad24be969a5f3eb8f5c0aa0e833aba42',
    witness: reading('/api/v1/query', 'query=sort(sqrt(depth-20))', 'data.result.0.metric.tank'),
    incoming: {
      routes: ['GET|POST */api/v1/query'],
      reply(reply, call): void {
        const root = bare(parse(queryOf(call)));
        if (root && calls(root, 'sort')) editObject(reply, (body) => listOf(at(body, 'data.result')).sort(nanFirst));
      },
    },
  },
  {
    id: 'clamp-accepts-crossed-bounds',
    mistake: 'clamp gives its minimum, and not an empty vector, when that is above its maximum.',
    source: 'https://github.com/tsouza/cerberus/pull/350',
    witness: instant('clamp(depth, 30, 20)'),
    incoming: withRule((expr, { text, parts: [vector, least, most] }) =>
      calls(expr, 'clamp') ? `(${text} or clamp_min(clamp_max(${vector}, ${most}), ${least}))` : undefined,
    ),
  },
];
