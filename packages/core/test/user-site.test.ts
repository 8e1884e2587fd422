import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { commandCheck, findOnPath } from '../src/index.js';
import { cannotStartNotice } from '../src/report/describe.js';
import { scratchFolder } from '../src/testing.js';
import { runToy } from './support.js';

const python = findOnPath('python3', { PATH: '/usr/bin:/usr/local/bin' });

test('a candidate from "pip install --user" gets a hint whose remedy works', { skip: !python }, async () => {
  const env = { PATH: '/usr/bin:/usr/local/bin:/bin', HOME: scratchFolder() };
  const site = execFileSync(python, ['-c', 'import site; print(site.getusersitepackages())'], { env })
    .toString()
    .trim();
  mkdirSync(site, { recursive: true });
  writeFileSync(join(site, 'mytoy.py'), 'print("ok")');
  const checks = [commandCheck('basics/says-ok', [{ args: [], stdout: 'ok\n' }])];
  const hint = cannotStartNotice((await runToy(checks, `${python} -m mytoy`, { env })).target);
  const [, command, name] = /pip install --user.*\n +(export .*)\nand add --pass-env (\w+)/.exec(hint);
  env[name] = execFileSync('sh', ['-c', `${command}; printf %s "$${name}"`], { env }).toString();
  assert.equal((await runToy(checks, `${python} -m mytoy`, { env, passEnv: [name] })).first.status, 'pass');
});
