import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { serveHttp } from '@recipkg-tests/core';
import { pinnedProgram, scratchFolder, writeScript } from '@recipkg-tests/core/testing';
import jq from '@recipkg-tests/jq';
import { processesNamed, until } from '../support.js';
import { desk, echo, TOY } from '../toy.js';

const works = spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0;
const skip = !works && 'there is no working bubblewrap here';
const upstream = await pinnedProgram(jq);

/** Runs one launch of a sh script as the candidate, and gives what it printed. */
async function printedBy(script, { flags = [], env = {}, candidate = writeScript(script) } = {}) {
  const { write, start, json } = desk();
  write(
    'probe.mjs',
    `import { commandCheck, defineTarget } from '@recipkg-tests/core';
    export default defineTarget({ id: 'probe', programs: { probe: {} }, checks: [commandCheck('a/b', [{ args: [], stdout: 'never' }])] });`,
  );
  const result = await start(['run', './probe.mjs', '--candidate', candidate, '--json', 'r.json', ...flags], env).done;
  assert.equal(result.status, 1, result.stderr);
  return json('r.json').targets[0].checks[0].failures[0].actual;
}

test('a candidate cannot reach a listener outside, which it reaches without --isolate', { skip }, async (t) => {
  const { origin } = await serveHttp({ defer: (close) => t.after(close) }, (_, reply) => reply.end());
  const script = `#!${process.execPath}\nfetch('${origin}').then(() => console.log('reached'), () => console.log('refused'));`;
  assert.match(await printedBy(script), /^reached/);
  assert.match(await printedBy(script, { flags: ['--isolate'] }), /^refused/);
});

test('a candidate in the home sees its own folder, and can neither read nor write the rest', { skip }, async () => {
  const HOME = scratchFolder();
  const candidate = join(HOME, 'project', 'main');
  mkdirSync(dirname(candidate));
  writeFileSync(join(HOME, 'diary'), 'private\n');
  writeFileSync(join(HOME, 'project', 'module'), 'sibling\n');
  const script = `#!/bin/sh\nexec 2>/dev/null; cat ${HOME}/project/module ${HOME}/diary; echo x >> ${HOME}/project/module; echo x >> ${HOME}/diary; true`;
  writeFileSync(candidate, script, { mode: 0o755 });
  assert.equal(await printedBy('', { candidate, env: { HOME }, flags: ['--isolate'] }), 'sibling');
  assert.deepEqual(
    ['diary', 'project/module'].map((name) => readFileSync(join(HOME, name), 'utf8')),
    ['private\n', 'sibling\n'],
  );
  const exposed = await printedBy('', {
    candidate,
    env: { HOME },
    flags: ['--isolate', '--expose', join(HOME, 'diary')],
  });
  assert.equal(exposed, 'sibling\nprivate');
  assert.match(await printedBy('', { candidate, env: { HOME } }), /private/);
});

test('a daemon that hides from the runner is gone when the run ends', { skip }, async () => {
  const mark = `600.${process.pid}`;
  await printedBy(`setsid env -i sleep ${mark} >/dev/null 2>&1 &`, { flags: ['--isolate'] });
  await until(() => processesNamed(mark).length === 0);
});

test(
  "a reconstruction that only starts the host's jq fails, and the real jq passes",
  { skip: skip || upstream.skip },
  async () => {
    const { start } = desk();
    const host = writeScript(`exec ${upstream.path} "$@"`, 'jq');
    const env = { PATH: `${dirname(host)}:${process.env.PATH}` };
    const run = (...flags) => start(['run', 'jq', '--filter', 'jq/strings/trim-*', ...flags], env).done;
    const cheat = ['--candidate', writeScript('exec jq "$@"')];
    const exposed = ['--isolate', '--expose', dirname(host), '--expose', dirname(dirname(upstream.path))];
    assert.equal((await run(...cheat)).status, 0);
    assert.equal((await run(...cheat, ...exposed)).status, 1);
    assert.equal((await run('--upstream', '--isolate')).status, 0);
  },
);

test('an interrupt gives an incomplete report, and leaves nothing', { skip }, async () => {
  const { start, json } = desk();
  const [TMPDIR, mark] = [scratchFolder(), `601.${process.pid}`];
  const candidate = writeScript(`[ "$1" = --version ] || exec sleep ${mark}`);
  const { child, done } = start(['run', TOY, '--isolate', '--candidate', candidate, '--json', 'r.json'], { TMPDIR });
  await until(() => processesNamed(mark).length > 0);
  child.kill('SIGINT');
  assert.equal((await done).status, 130);
  assert.deepEqual([json('r.json').complete, readdirSync(TMPDIR), processesNamed(mark)], [false, [], []]);
});

test('without a working bubblewrap it refuses, and starts nothing', async () => {
  const { start } = desk();
  const started = join(scratchFolder(), 'started');
  const broken = writeScript('echo "no namespaces" >&2; exit 1', 'bwrap');
  for (const [PATH, cause] of [
    [scratchFolder(), /needs Linux and bubblewrap/],
    [dirname(broken), /no namespaces|needs Linux/],
  ]) {
    const result = await start(['run', TOY, '--isolate', '--candidate', writeScript(`: > ${started}`)], { PATH }).done;
    assert.deepEqual([result.status, existsSync(started)], [2, false]);
    assert.match(result.stderr, cause);
  }
});

test('--keep and --known work as they do outside', { skip }, async () => {
  const { start, json } = desk();
  const args = [
    'run',
    TOY,
    '--isolate',
    '--candidate',
    echo('*) echo wrong;;'),
    '--json',
    'r.json',
    '--known',
    'k.yaml',
  ];
  const env = { TMPDIR: scratchFolder() };
  assert.equal((await start([...args, '--update-known', '--keep'], env).done).status, 0);
  assert.ok(existsSync(json('r.json').targets[0].checks.find(({ kept }) => kept).kept[0]));
  assert.equal((await start(args, env).done).status, 0);
  assert.ok(json('r.json').summary.known > 0);
});

test('a known case that fails in a new way is red under --isolate too', { skip }, async () => {
  const { run, json } = desk();
  const flags = ['--isolate', '--known', 'k.yaml', '--filter', 'toy/words'];
  assert.equal((await run(echo('a) echo no;;'), ...flags, '--update-known')).status, 0);
  assert.equal((await run(echo('a) echo other;;'), ...flags)).status, 0);
  assert.equal((await run(echo('a) exit 3;;'), ...flags, '--json', 'r.json')).status, 1);
  assert.deepEqual(json('r.json').filters, { filter: ['toy/words'], leftOut: 3 });
});
