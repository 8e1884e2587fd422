import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { fuzzReportSchema } from '@recipkg-tests/core';
import { pinnedProgram, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import jq from '@recipkg-tests/jq';

const bin = fileURLToPath(new URL('../../dist/bin.js', import.meta.url));
const { path, skip } = await pinnedProgram(jq);
const wrapper = (before = '') => writeScript(`${before}\nexec ${shellQuote(path)} "$@"`);

function fuzz(...args) {
  const env = { ...process.env, RECIPKG_TEST_JQ_REFERENCE: undefined, NO_COLOR: '1' };
  const child = spawn(process.execPath, [bin, 'fuzz', 'jq', ...args], { env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  return Object.assign(
    once(child, 'close').then(([status]) => ({ status, ...output })),
    { child },
  );
}

test('fuzz exits 0 when the candidate agrees with the pinned upstream', { skip }, async () => {
  const { status, stdout } = await fuzz('--candidate', wrapper(), '--runs', '30', '--seed', '0');
  assert.equal(status, 0);
  assert.match(stdout, /Compared 30 cases from seed 0 .*no difference/);
});

test('fuzz exits 1 on a difference, and shows its command, its seed and its case', { skip }, async () => {
  const candidate = wrapper('echo extra');
  const { status, stdout, stderr } = await fuzz('--candidate', candidate, '--runs', '1', '--seed', '5', '--json', '-');
  const [{ repro, paste }] = fuzzReportSchema.parse(JSON.parse(stdout)).findings;
  assert.equal(status, 1);
  for (const part of [repro, paste, '+ candidate  extra', '--seed 5 --runs 1']) assert.ok(stderr.includes(part), part);
});

test('fuzz exits 2 when it cannot run, or compared nothing', { skip }, async () => {
  for (const [args, message] of [
    [['--candidate', path], /the same program/],
    [['--candidate', path, '--seed', '1.5'], /whole number/],
    [['--candidate', path, '--reference', writeScript('kill -KILL $$'), '--runs', '2'], /Nothing was compared/],
  ]) {
    const { status, stderr } = await fuzz(...args);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

for (const [signal, code] of Object.entries({ SIGINT: 130, SIGTERM: 143 })) {
  test(`after ${signal}, fuzz exits ${code} with what it found`, { skip }, async () => {
    const candidate = wrapper('[ "$1" = -c ] && set -- --ascii-output "$@"');
    const running = fuzz('--candidate', candidate, '--runs', '100000', '--seed', '1', '--jobs', '1', '--json', '-');
    const { child } = running;
    child.stderr.on('data', (text) => / [1-9]\d* differing/.test(text) && !child.killed && child.kill(signal));
    const { status, stdout } = await running;
    const { complete, findings } = fuzzReportSchema.parse(JSON.parse(stdout));
    assert.deepEqual([status, complete, findings.length > 0], [code, false, true]);
  });
}
