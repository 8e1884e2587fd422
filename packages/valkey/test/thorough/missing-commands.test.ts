import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runTargets, sample, shellJoin } from '@recipkg-tests/core';
import { wholeSurface } from '@recipkg-tests/core/runner';
import { pinnedProgram } from '@recipkg-tests/core/testing';
import valkey from '../../src/index.js';
import { notPassing, runOn } from '../support.js';

const { path, skip } = await pinnedProgram(valkey);

const read = (name) => readFileSync(new URL(name, valkey.recordings), 'utf8');
const commands = read('surface.list').match(/^[A-Z_-]+$/gm);
const without = (names) => shellJoin([path, ...names.flatMap((name) => ['--rename-command', name, ''])]);

const sections = readdirSync(valkey.recordings).flatMap((name) => read(name).split('\n## ').slice(1));

/** The few checks that claim the command, or whose recordings have most of it for their length. */
function likelyChecks(name) {
  const accepted = new RegExp(`[" ]${name}( [^"]*)?","[^-]`, 'g');
  const recorded = sections
    .map((text) => ({
      id: text.slice(0, text.indexOf('\n')),
      share: (text.match(accepted)?.length ?? 0) / text.length,
    }))
    .filter(({ share }) => share > 0)
    .sort((left, right) => right.share - left.share);
  const claiming = valkey.checks.filter(
    ({ id, covers }) => covers?.includes(name) || id.includes(`/${name.toLowerCase()}-`),
  );
  return [...claiming, ...recorded].slice(0, 3).map(({ id }) => `valkey/${id}`);
}

test('taking away one covered command fails a check that names it', { skip }, async () => {
  const missing = new Set(wholeSurface(valkey).missing.map(({ name }) => name));
  const covered = commands.filter((name) => !missing.has(name));
  assert.ok(covered.length >= 245, String(covered.length));
  const [some] = await sample(16, 1, (fc) => fc.shuffledSubarray(covered, { minLength: 25, maxLength: 25 }));
  const unnoticed = [];
  for (const name of process.env.TEST_EVERY_COMMAND ? covered : some) {
    const options = { candidate: without([name]), filter: likelyChecks(name), jobs: 1, bail: true, known: false };
    const [{ checks }] = (await runTargets([valkey], options)).targets;
    const failures = checks.flatMap(({ differences = [] }) => differences);
    if (!failures.some(({ uses }) => uses.includes(name))) unnoticed.push(name);
  }
  assert.deepEqual(unnoticed, []);
});

const NAMED_BY_THE_RECIPE = 'PING SET GET DEL INCR PEXPIRE PTTL HSET HGET WATCH MULTI EXEC SAVE REPLICAOF ACL AUTH';
/** Upstream sends these to its replicas, or writes them in its append-only file. */
const NEEDED_BY_UPSTREAM = 'PSYNC REPLCONF SELECT';

test('a server with only the commands of the recipe passes its checks', { skip }, async () => {
  const kept = `${NAMED_BY_THE_RECIPE} ${NEEDED_BY_UPSTREAM}`.split(' ');
  const small = without(commands.filter((name) => !kept.includes(name)));
  const checks = await runOn(small, ['*'], { tags: ['recipe'] });
  assert.deepEqual(notPassing(checks), []);
  assert.ok(checks.length >= 11, String(checks.length));
  assert.equal(notPassing(await runOn(small, ['keys/exists-*'])).length, 1);
});
