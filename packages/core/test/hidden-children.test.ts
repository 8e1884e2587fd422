import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { check } from '../src/index.js';
import { scratchFolder, writeScript } from '../src/testing.js';
import { leftovers, runToy } from './support.js';

function runServer(source, afterStart, options = {}) {
  const server = writeScript(`#!${process.execPath}
    if (process.argv[2] === '--version') process.exit();
    const fs = require('fs');
    let said = '';
    ${source}
    fs.writeFileSync('up.new', said);
    fs.renameSync('up.new', 'up');
    setInterval(() => {}, 1000);`);
  const starts = check('life/starts', async (context) => {
    const { workspace } = await context.startService({
      name: 'toy',
      hidesChildren: true,
      command: () => ({ args: [] }),
      ready: async ({ workspace }) => existsSync(join(workspace.directory, 'up')),
    });
    afterStart(join(workspace.directory, 'up'));
  });
  return runToy([starts], server, options);
}

test('a server that hides its children is stopped cleanly after an interrupt too', async () => {
  const stopped = join(scratchFolder(), 'stopped');
  const controller = new AbortController();
  const slowStop = `process.on('SIGTERM', () => setTimeout(() => process.exit(fs.writeFileSync('${stopped}', '')), 300));`;
  await runServer(slowStop, () => controller.abort(), { signal: controller.signal });
  assert.deepEqual([existsSync(stopped), leftovers()], [true, []]);
});

test('its files are kept while a hidden child outlives it', async (t) => {
  let marker;
  const { first } = await runServer(
    `said += require('child_process').spawn('/bin/sleep', ['60'], { detached: true, cwd: '/', env: {}, stdio: 'inherit' }).pid;`,
    (path) => {
      const child = Number(readFileSync((marker = path), 'utf8'));
      t.after(() => process.kill(child));
    },
  );
  assert.match(first.reason, /could not be confirmed gone, so its files stay in/);
  assert.ok(existsSync(marker));
});
