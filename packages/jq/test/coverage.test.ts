import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { wholeSurface } from '@recipkg-tests/core/runner';
import { pinnedProgram } from '@recipkg-tests/core/testing';
import jq from '../src/index.js';
import { featuresOf, uses } from '../src/uses.js';
import { launchesOf } from './launches.js';

const { path, skip } = await pinnedProgram(jq);
const ask = (...args) => execFileSync(path, args, { encoding: 'utf8', env: {} });
const used = await launchesOf(jq.checks.filter(({ tags }) => !tags.includes('wording')));

test('the reader of programs counts arguments, and ignores fields and strings', () => {
  assert.deepEqual(featuresOf('.keys | f(g(1; -2); "h; i \\(k)") + $j').toSorted(), [
    '+',
    'f/2',
    'g/2',
    'interpolation',
    'k/0',
  ]);
});

test('filters that differ in more than their literals are not taken for one another', () => {
  const surface = new Set(['range/1', 'range/2', 'log2/0', 'log10/0', 'length/0']);
  const of = (filter) => uses({ args: ['-c', filter] }, surface).join(' ');
  const filters = ['range(1)', 'range(25)', 'range(1; 2)', 'log2', 'log10', '"a"', '"\\(length)"', '1 -1', '-1'];
  assert.deepEqual(
    filters.map((filter) => of(filter).replace(/ ?--compact-output/, '')),
    ['range/1', 'range/1', 'range/2', 'log2/0', 'log10/0', '', 'length/0 interpolation', '-', ''],
  );
});

test('every builtin and option that upstream lists is used by a case that it does not refuse', () => {
  assert.deepEqual(wholeSurface(jq), { total: 256, covered: 256, missing: [] });
});

test("every flag in upstream's help is used, in each spelling, by a case that upstream accepts", { skip }, () => {
  const options = [...ask('--help').matchAll(/^ +(?:(-\w), )?(--[\w-]*)/gm)];
  assert.equal(options.length, 30);
  const words = new Set(used.filter(({ status }) => status !== 2).flatMap(({ args }) => args));
  const spellings = options.flatMap(([, short, long]) => (short ? [short, long] : [long]));
  assert.deepEqual(
    spellings.filter((flag) => !words.has(flag)),
    [],
  );
});

test('no error text is compared outside the wording checks', () => {
  const telltale = /Cannot |cannot be|is not defined|not valid|Invalid |must be |requires? |has no /;
  const leaks = used.filter(({ stdout, stderr }) => telltale.test(stdout) || (stderr !== undefined && stderr !== true));
  assert.deepEqual(leaks.slice(0, 3), []);
});
