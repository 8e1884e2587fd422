import { withRule } from '../replay.js';
import { bare, calls } from '../rewrite.js';
import { instant, type PrometheusFault } from '../stage.js';
import { unquoted, type Token } from '../tokens.js';

/** The labels that more than one `=` matcher names, each with the last of its values, still quoted. */
function repeatedEqualities(matchers: Token[]): [label: string, value: string][] {
  const equalities = matchers.flatMap(({ text }, index): [string, string][] =>
    text === '=' ? [[unquoted(matchers[index - 1]?.text ?? ''), matchers[index + 1]?.text ?? '']] : [],
  );
  return [...new Map(equalities)].filter(
    ([label]) => label !== '__name__' && equalities.filter(([other]) => other === label).length > 1,
  );
}

export const functionFaults: PrometheusFault[] = [
  {
    id: 'round-takes-ties-away-from-zero',
    mistake: 'round takes a negative value that lies halfway down, and not up.',
    source: 'https://github.com/prometheus/prometheus/pull/508',
    witness: instant('round(depth / -4)'),
    incoming: withRule((expr, { text, parts: [vector, nearest = '1'] }) =>
      calls(expr, 'round')
        ? `(((0 - round(-(${vector}), ${nearest})) != ${text} and (${vector}) < 0) or ${text})`
        : undefined,
    ),
  },
  {
    id: 'nan-wins-extremes-over-time',
    mistake: 'max_over_time and min_over_time give NaN when any sample in the window is NaN.',
    source: 'https://github.com/prometheus/prometheus/issues/4385',
    witness: instant('max_over_time(sqrt(depth - 14)[5m:1m])'),
    incoming: withRule((expr, { text, parts: [window] }) => {
      if (!calls(expr, 'max_over_time', 'min_over_time')) return undefined;
      // A sum is NaN for a NaN, and also for infinities of both signs.
      const sumIsNan = `sum_over_time(${window}) != sum_over_time(${window})`;
      const bothInfinities = `max_over_time(${window}) == Inf and min_over_time(${window}) == -Inf`;
      return `(((${sumIsNan}) unless (${bothInfinities})) or ${text})`;
    }),
  },
  {
    id: 'irate-forgives-small-reset',
    mistake: 'irate gives 0 when a counter falls by less than an eighth, where any fall is a reset.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/2787',
    witness: instant('irate(sinking[3m])'),
    incoming: withRule((expr, { text, parts: [window] }) =>
      calls(expr, 'irate')
        ? `((${text} * 0 and 0 < -7 * idelta(${window}) < last_over_time(${window})) or ${text})`
        : undefined,
    ),
  },
  {
    id: 'quantile-of-overflow-is-nan',
    mistake: 'histogram_quantile gives NaN, and not the highest finite bound, when only the +Inf bucket has a count.',
    source:
      'https://github.com/VictoriaMetrics/VictoriaMetrics/blob/master/docs/victoriametrics/changelog/CHANGELOG_2021.md',
    witness: instant('histogram_quantile(0.5, slow_bucket)'),
    incoming: withRule((expr, { text, parts: [, buckets] }) => {
      if (!calls(expr, 'histogram_quantile')) return undefined;
      // With one more bucket far out, the least quantile is huge only if all other buckets are empty.
      const widened = `(${buckets}) or label_replace(${buckets}, "le", "1e300", "le", "[+]Inf")`;
      return `(((histogram_quantile(1e-30, ${widened}) > 1e250) * NaN and abs(${text}) < 1e250) or ${text})`;
    }),
  },
  {
    id: 'label-join-clears-destination-first',
    mistake: 'label_join reads its destination as empty when that is also one of its sources.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/5881',
    witness: instant('label_join(depth{tank="a"}, "tank", "-", "site", "tank")'),
    incoming: withRule((expr, { parts: [vector, destination = '', separator, ...sources] }) => {
      const isDestination = (source: string): boolean => unquoted(source) === unquoted(destination);
      if (!calls(expr, 'label_join') || !sources.some(isDestination)) return undefined;
      const read = sources.map((source) => (isDestination(source) ? '"__unset"' : source));
      return `label_join(${[vector, destination, separator, ...read].join(', ')})`;
    }),
  },
  {
    id: 'absent-keeps-repeated-label',
    mistake: 'absent and absent_over_time keep a label that two = matchers name, with the last value.',
    source: 'https://github.com/prometheus/prometheus/pull/6493',
    witness: instant('absent(depth{tank="a", tank="b", site="north"})'),
    incoming: withRule((expr, { text }) => {
      if (!calls(expr, 'absent', 'absent_over_time')) return undefined;
      const argument = bare(expr.children[0]);
      const selector = argument?.kind === 'range' ? argument.children[0] : argument;
      return repeatedEqualities(selector?.matchers ?? []).reduce(
        (inner, [label, value]) => `label_replace(${inner}, "${label}", ${value.replace(/\$/g, '$$$$')}, "", "")`,
        text,
      );
    }),
  },
  {
    id: 'timestamp-misled-by-parentheses',
    mistake: "timestamp of a selector in parentheses gives the time of evaluation, and not the sample's.",
    source: 'https://github.com/prometheus/prometheus/pull/8164',
    witness: instant('time() - timestamp((depth{tank="a"}))', 250),
    incoming: withRule((expr, { parts: [vector] }) => {
      const [argument] = expr.children;
      return calls(expr, 'timestamp') && argument?.kind === 'paren' && bare(argument)?.kind === 'selector'
        ? `timestamp(label_replace(${vector}, "__unset", "", "", ""))`
        : undefined;
    }),
  },
  {
    id: 'clamp-reads-histogram-as-zero',
    mistake: 'clamp, clamp_min and clamp_max take a native histogram for the number 0, where they should leave it out.',
    source: 'https://github.com/prometheus/prometheus/pull/15169',
    witness: instant('clamp_min(waits, 3)'),
    incoming: withRule((expr, { text, parts: [vector, ...bounds] }) =>
      calls(expr, 'clamp', 'clamp_min', 'clamp_max')
        ? `(${text} or ${expr.name}(histogram_count(${vector}) ^ 0 - 1, ${bounds.join(', ')}))`
        : undefined,
    ),
  },
];
