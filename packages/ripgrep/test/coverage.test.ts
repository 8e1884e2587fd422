import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { wholeSurface } from '@recipkg-tests/core/runner';
import { pinnedProgram } from '@recipkg-tests/core/testing';
import { COMMON_FLAGS, longForm } from '../src/common-flags.js';
import { FLAGS } from '../src/flag-table.js';
import ripgrep from '../src/index.js';
import { ONLY_ACCEPTED } from '../src/surface.js';
import { CHECKED_ELSEWHERE } from './other-flags.js';

const { path, skip } = await pinnedProgram(ripgrep);

test("each flag in upstream's --help is checked in both its forms, or left out for a reason", { skip }, () => {
  const help = execFileSync(path, ['--help'], { encoding: 'utf8' });
  const listed = [...help.matchAll(/^ {4}(?:(-.)(?: \S+)?, )?(--[\w-]+)/gm)];
  const checked = [...FLAGS.flatMap(({ long, others }) => [long, ...others]), ...Object.keys(CHECKED_ELSEWHERE)];
  const names = listed.flatMap(([, short, long]) => (short ? [short, long] : [long]));
  assert.equal(listed.length, 104);
  assert.deepEqual(names.filter((name) => !checked.includes(name)).sort(), Object.keys(ONLY_ACCEPTED).sort());
  assert.ok(listed.length - Object.keys(ONLY_ACCEPTED).length >= 95);
});

test('the recordings hold every pair of the common flags, in both orders', () => {
  const rows = readFileSync(new URL('pairs.txt', ripgrep.recordings), 'utf8')
    .split('\n## pairs/')
    .filter((section) => Object.keys(COMMON_FLAGS).some((name) => section.startsWith(`${name}-combines-`)))
    .flatMap((section) => section.split('\n'));
  const nameOf = (flag) =>
    Object.keys(COMMON_FLAGS).find((name) => [COMMON_FLAGS[name], longForm(name)].includes(flag));
  const pairs = rows
    .filter((row) => row.startsWith('['))
    .map((row) => JSON.parse(row)[0].slice(0, 2).map(nameOf).join());
  const names = Object.keys(COMMON_FLAGS);
  const wanted = names.flatMap((left) => names.filter((right) => right !== left).map((right) => `${left},${right}`));
  assert.deepEqual([...new Set(pairs)].sort(), wanted.sort());
});

test('the surface leaves out only the flags that have a reason', () => {
  const { total, missing } = wholeSurface(ripgrep);
  assert.deepEqual(
    [total, Object.fromEntries(missing.map(({ name, reason }) => [name, reason]))],
    [104, ONLY_ACCEPTED],
  );
});
