import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { marked } from 'marked';
import { SaxesParser } from 'saxes';
import { ALL_FILES, ALL_FORMATS, desk, echo, TOY } from './toy.js';

const NASTY = '</script><b id=x>]]> ``` | &amp; \\033[31m \\377\\n```\\n# title';
const SHOWN = '</script><b id=x>]]> ``` | &amp; \\x1b[31m \\xff';

function parseXml(xml) {
  const parsed = { tags: [], text: '' };
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => parsed.tags.push(tag));
  parser.on('text', (text) => (parsed.text += text));
  parser.write(xml).close();
  return parsed;
}

test('markup, escape codes and invalid UTF-8 stay text in every report', async () => {
  const { run, cli, read, json, write } = desk();
  const { stdout } = await run(echo(`a) printf '${NASTY}';;`), ...ALL_FORMATS);
  assert.ok(stdout.includes(SHOWN));
  // A report may come from elsewhere, with the same text raw in any field.
  const raw = '</script><b id=x>]]> ``` | "\x1b[31m\0\ud800\n# title';
  const hostile = json('r.json');
  const [target] = hostile.targets;
  target.programs[0].version = target.stopped = raw;
  Object.assign(target.checks[1], {
    id: `toy/${raw.slice(2)}/x`,
    status: 'known',
    tags: [raw],
    known: { reason: raw },
  });
  hostile.filters = { filter: [raw], leftOut: 1 };
  write('hostile.json', JSON.stringify(hostile));
  write('twin.json', JSON.stringify(hostile).replace(target.programs[0].sha256, 'another'));
  for (const inputs of [[], ['hostile.json'], ['hostile.json', 'twin.json']]) {
    const printed = inputs.length > 0 ? (await cli('report', ...inputs, ...ALL_FORMATS)).stdout : stdout;
    for (const text of [printed, ...ALL_FILES.map(read)]) assert.ok(!text.includes('\x1b') && !text.includes('\0'));
    const xml = parseXml(read('r.xml'));
    assert.ok(xml.text.includes(SHOWN));
    assert.equal(xml.tags[0].attributes.tests, String(xml.tags.filter(({ name }) => name === 'testcase').length));
    const rendered = marked.parse(read('r.md'));
    assert.deepEqual([/<b |<\/script/.test(rendered), rendered.match(/<h1/g).length], [false, 1]);
    assert.equal(rendered.match(/<td[^>]*>6 passed|<td[^>]*>All topics/g).length, 1);
    assert.deepEqual([read('r.html').includes('<b id'), read('r.html').match(/<\/script>/g).length], [false, 1]);
    assert.ok(read('r.html').includes('&lt;/script&gt;&lt;b id=x&gt;]]&gt; ``` | &amp;amp; \\x1b[31m \\xff'));
  }
});

test('values of --pass-env are masked in every output, and commands still run', async () => {
  const { start, read, json } = desk();
  const candidate = echo('1|lengthy) echo "$1 $TOKEN"; echo "SHORT=$SHORT";;');
  const env = { TOKEN: 'hunter2-secret', SHORT: '1', WORD: 'lengthy' };
  const pass = Object.keys(env).flatMap((name) => ['--pass-env', name]);
  const args = ['run', TOY, '--candidate', candidate, '--known', 'k.yaml'];
  await start([...args, '--update-known']).done;
  const { status, stdout } = await start([...args, ...pass, ...ALL_FORMATS], env).done;
  assert.equal(status, 0, 'the fingerprints hold whatever is passed');
  for (const text of [stdout, ...ALL_FILES.map(read)]) assert.doesNotMatch(text, /hunter2|lengthy/);
  const [, digits, long] = json('r.json').targets[0].checks.map(({ failures }) => failures[0]);
  assert.equal(digits.actual, '1 ***\nSHORT=***');
  assert.match(
    execFileSync('sh', ['-c', long.repro], { env: { ...process.env, ...env } }).toString(),
    /^lengthy hunter2/,
  );
});

test('an interrupt writes every report as incomplete, and leaves the known differences alone', async () => {
  const { cwd, start, read, json } = desk();
  const candidate = echo(`a) echo no;; b) touch '${cwd}/started'; exec sleep 600;;`);
  const flags = ['--jobs', '1', '--known', 'k.yaml', '--update-known', ...ALL_FORMATS];
  const { child, done } = start(['run', TOY, '--candidate', candidate, ...flags]);
  for (const deadline = Date.now() + 60_000; !existsSync(join(cwd, 'started')) && Date.now() < deadline;)
    await pause(20);
  child.kill('SIGTERM');
  assert.equal((await done).status, 143);
  assert.equal(json('r.json').complete, false);
  for (const name of ALL_FILES.slice(1)) assert.match(read(name), /Incomplete: the run stopped early/);
  assert.ok(!existsSync(join(cwd, 'k.yaml')));
});

test("JUnit's root has only the attributes that Jenkins' xUnit plugin allows", async () => {
  const { run, read } = desk();
  await run(echo(), '--junit', 'r.xml');
  const [root, suite] = parseXml(read('r.xml')).tags;
  assert.deepEqual(Object.keys(root.attributes), ['name', 'tests', 'failures', 'errors', 'time']);
  assert.equal(suite.attributes.skipped, '0');
});
