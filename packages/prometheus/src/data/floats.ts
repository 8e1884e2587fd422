import { at, constant, regular, STALE, type Series, type Value } from './series.js';

const WAVE = [3, 7.5, -2, 4, 4, 11, 0.25, -6, 9];

/** The courses that a series can take, each as `course{kind="…"}`. Most of what sets one apart is in its last 3 minutes. */
const COURSES: Record<string, (index: number) => Value | undefined> = {
  flat: () => 5,
  rising: (index) => 100 + 10 * index + (index % 3),
  falling: (index) => 50 - 3.5 * index,
  wave: (index) => WAVE[index % WAVE.length],
  reset: (index) => (index < 19 ? 40 + 6 * index : 2 + 6 * (index - 19)),
  resets: (index) => 7 * (index % 4),
  from_zero: (index) => (index < 17 ? undefined : 1 + 20 * (index - 17)),
  negative: (index) => -100 + 4 * index,
  sparse: (index) => (index % 8 === 4 ? index * index : undefined),
  single: (index) => (index === 19 ? 42 : undefined),
  pair: (index) => (index === 18 || index === 19 ? index * 3 : undefined),
  late: (index) => (index < 16 ? undefined : 900 + 5 * index),
  early: (index) => (index > 15 ? undefined : 900 + 5 * index),
  stale: (index) => (index < 19 ? 2 * index : index === 19 ? STALE : undefined),
  revived: (index) => (index === 17 ? STALE : index === 18 ? undefined : 3 * index),
  one_nan: (index) => (index === 19 ? NaN : index),
  all_nan: () => NaN,
  infinite: (index) => (index === 18 ? Infinity : index === 12 ? -Infinity : index),
};
const JITTER = [371.25, 405.5, 429.999, 480.001, 512.345, 540, 577.777, 599.999];

export const KINDS = [...Object.keys(COURSES), 'jitter'];

/** Constants, each as `edge{v="…"}`. */
export const EDGES =
  '0 -0 1 -1 0.5 -0.5 1.5 2.5 -2.5 0.3 7 -7.25 1000 0.000001 123456789.125 1e21 710 NaN +Inf -Inf'.split(' ');

/** Unix times, each as `moment{of="…"}`. */
export const MOMENTS: Record<string, number> = {
  epoch: 0,
  before_epoch: -86_401,
  leap_day: Date.UTC(2024, 1, 29, 13, 7, 59) / 1000,
  no_leap_century: Date.UTC(2100, 1, 28, 23, 59) / 1000,
  leap_century: Date.UTC(2000, 1, 1) / 1000,
  last_second_of_a_leap_year: Date.UTC(2020, 11, 31, 23, 59, 59) / 1000 + 0.9,
  new_year: Date.UTC(2021, 0, 1) / 1000,
  sunday: Date.UTC(2022, 3, 10, 12, 30) / 1000,
  saturday: Date.UTC(2022, 6, 30, 1, 1) / 1000,
  past_32_bits: 2 ** 31 + 3600,
};

/** The cumulative buckets of classic histograms, each as `latency_bucket{kind="…"}`. */
export const CLASSIC: Record<string, Record<string, number>> = {
  usual: { '0.1': 2, '0.5': 9, '1': 14, '2.5': 19, '+Inf': 20 },
  empty: { '1': 0, '+Inf': 0 },
  hollow: { '1': 0, '2': 4, '3': 4, '4': 8, '+Inf': 8 },
  beyond: { '1': 1, '2': 2, '+Inf': 10 },
  shrinking: { '1': 5, '2': 3, '3': 9, '+Inf': 9 },
  negative: { '-5': 2, '-1': 5, '0': 6, '3': 10, '+Inf': 10 },
  unbounded: { '1': 3, '2': 6 },
  only_infinite: { '+Inf': 4 },
  respelt: { '1': 2, '1.0': 3, '1e1': 8, '+Inf': 8 },
  misspelt: { one: 2, '2': 5, '+Inf': 6 },
};

export const TEXTS = [
  'plain',
  'PLAIN',
  'a.b',
  'axb',
  'two words',
  'line\nbreak',
  'say "hi"',
  'back\\slash',
  'grün',
  '日本',
];

const request = (job: string, instance: string, code: string, valueAt: (index: number) => number): Series =>
  regular('requests_total', { job, instance, code }, valueAt);

/** No two series of `requests_total` or of `temperature` have the same value at one time, so rankings have no ties. */
export function floats(): Series[] {
  return [
    request('api', 'a', '200', (index) => 1000 + 30 * index + (index % 2)),
    request('api', 'a', '500', (index) => 10 + Math.floor(index / 3)),
    request('api', 'b', '200', (index) => (index < 17 ? 400 + 21 * index : 21 * (index - 15))),
    request('web', 'c', '200', (index) => 2000 + index * index),
    request('web', 'c', '404', (index) => 0.25 * index),
    regular('temperature', { floor: '1', room: 'hall' }, (index) => 18.5 + 0.25 * index),
    regular('temperature', { floor: '1', room: 'oven' }, (index) => 220 - 10.125 * index),
    regular('temperature', { floor: '2', room: 'loft' }, (index) => 30.0625 + (index % 4)),
    regular('temperature', { room: 'yard' }, (index) => -4 - 0.5 * index),
    constant('host_info', { job: 'api', instance: 'a', zone: 'north', version: '1.2' }, 1),
    constant('host_info', { job: 'api', instance: 'b', zone: 'south' }, 1),
    constant('host_info', { job: 'db', instance: 'd', zone: 'south', version: '3' }, 1),
    constant('quota', { job: 'api' }, 126),
    constant('quota', { job: 'web' }, 8),
    constant('quota', { job: 'mail' }, 0),
    ...Object.entries({ both: 6, same: 2, left: 1 }).map(([key, value]) => constant('west', { key }, value)),
    ...Object.entries({ both: -4, same: 2, right: 9 }).map(([key, value]) => constant('east', { key }, value)),
    ...Object.entries(COURSES).map(([kind, valueAt]) => regular('course', { kind }, valueAt)),
    at(
      'course',
      { kind: 'jitter' },
      JITTER.map((seconds, index) => [seconds, 500 + index * index]),
    ),
    ...EDGES.map((v) => constant('edge', { v }, Number(v.replace('Inf', 'Infinity')))),
    ...Object.entries(MOMENTS).map(([of, time]) => constant('moment', { of }, time)),
    ...Object.entries(CLASSIC).flatMap(([kind, buckets]) =>
      Object.entries(buckets).map(([le, count]) => regular('latency_bucket', { kind, le }, (index) => count * index)),
    ),
    ...TEXTS.map((words, index) => constant('text', { words }, index)),
    constant('text', {}, -1),
    constant('job:level:sum', { on: 'x', by: 'y' }, 3),
  ];
}

/** Names that only quotes can hold. An older server may refuse them, so they are a set of their own. */
export function quotedNames(): Series[] {
  return [
    regular('http.requests', { 'k8s.pod': 'one', 'zone name': 'nörd' }, (index) => 4 * index),
    regular('http.requests', { 'k8s.pod': 'two', 'zone name': 'nörd' }, (index) => 9 * index),
    constant('pod-info', { 'k8s.pod': 'one', 名前: 'いち' }, 1),
    constant('温度', { plain: 'yes' }, 21),
    constant('plain', { 'a"b': 'quote', '1st': 'digit' }, 2),
  ];
}
