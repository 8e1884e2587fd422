import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { pinnedProgram, scratchFolder, writeScript } from '@recipkg-tests/core/testing';
import openhands from '../src/index.js';

const { path: python, skip } = await pinnedProgram(openhands, 'server');
const BIN = ['--import=tsx', fileURLToPath(new URL('../src/bin.ts', import.meta.url))];

const build = scratchFolder();
writeFileSync(join(build, 'index.html'), '<html><head></head><body>The page</body></html>');
writeFileSync(join(build, 'app.js'), 'the script');

function environment(server) {
  const others = Object.entries(process.env).filter(([name]) => !name.startsWith('RECIPKG_'));
  return { ...Object.fromEntries(others), TMPDIR: scratchFolder(), RECIPKG_TEST_OPENHANDS_SERVER_PYTHON: server };
}

const COMPLAINTS = [
  ['no build', [], 'true', 2, /--build-dir/],
  ['a folder that is no build', ['--build-dir', scratchFolder()], 'true', 2, /not a folder with an index\.html/],
  ['an unknown flag', ['--bulid-dir', build], 'true', 2, /unknown option/],
  ['no server', ['--build-dir', build], undefined, 2, /set RECIPKG_TEST_OPENHANDS_SERVER_PYTHON/],
  ['a server that exits', ['--build-dir', build], writeScript('echo last words; exit 9'), 1, /status 9.*last words/s],
];
for (const [what, args, server, status, complaint] of COMPLAINTS) {
  test(`${what} is named, with no stack trace`, () => {
    const result = spawnSync(process.execPath, [...BIN, ...args], { env: environment(server), encoding: 'utf8' });
    assert.match(result.stderr, complaint);
    assert.doesNotMatch(result.stderr, /\n\s+at /);
    assert.deepEqual([result.status, result.stdout], [status, '']);
  });
}

async function printedFacts(child) {
  let text = '';
  for await (const chunk of child.stdout) if ((text += chunk).endsWith('}\n')) return JSON.parse(text);
  assert.fail(`It ended after printing: ${text}`);
}

test('it serves the build, the server and the model until Ctrl-C', { skip, timeout: 300_000 }, async (t) => {
  const env = environment(python);
  const child = spawn(process.execPath, [...BIN, '--build-dir', build], { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  t.after(() => child.kill());
  const facts = await printedFacts(child);
  const read = async (path, headers) => (await fetch(facts.canvas_url + path, { headers })).text();

  assert.ok(existsSync(facts.workspace));
  assert.equal(await read('/app.js'), 'the script');
  assert.match(await read('/conversations/any'), new RegExp(`${facts.session_key}.*The page`, 's'));
  assert.equal(await read('/api/conversations/count', { 'X-Session-API-Key': facts.session_key }), '0');
  assert.match(await read('/api/conversations/count'), /Unauthorized/);
  const [misdirected] = await once(get(facts.canvas_url, { headers: { host: 'other.invalid' } }), 'response');
  assert.equal(misdirected.resume().statusCode, 421);

  const ask = async (mode, ...messages) => {
    writeFileSync(join(facts.root, 'model-mode'), `${mode}\n`);
    const tools = ['finish', 'terminal'].map((name) => ({ function: { name } }));
    const body = JSON.stringify({ model: 'm', tools, messages });
    const reply = await fetch(`${facts.model_url}/chat/completions`, { method: 'POST', body });
    return reply.ok ? (await reply.json()).choices[0].message : reply.status;
  };
  assert.equal((await ask('success')).tool_calls[0].function.name, 'finish');
  assert.equal(await ask('auth'), 401);
  const call = await ask('tool-then-auth');
  assert.match(call.tool_calls[0].function.arguments, /echo executed >> fixture-marker\.txt/);
  assert.equal(await ask('tool-then-auth', call), 401);
  assert.equal(await ask('sucess'), 400);

  child.kill('SIGINT');
  assert.deepEqual(await exited, [0, null]);
  assert.deepEqual(
    readdirSync(env.TMPDIR).filter((name) => name.startsWith('recipkg')),
    [],
  );
  assert.equal(existsSync(facts.root), false);
});
