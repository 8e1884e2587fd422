import assert from 'node:assert/strict';
import { test } from 'node:test';
import { desk } from '../toy.js';

const LINK = 'https://github.com/recipkg/toy/tree/0123abcd4567';
const CITATION = 'recipkg/toy@0123abcd:ACCEPTANCE.md#2';
const ITEMS = [
  { item: 1, about: 'Silence', checks: ['a/quiet'] },
  { item: 2, about: 'A greeting', checks: ['a/greets'], reason: 'Its tone is a matter of taste.' },
  { item: 3, file: 'NOTES.md', about: 'A log of the work', reason: 'No run can show it.' },
  { item: 1, of: { repository: 'recipkg/box', commit: 'fedc4321' }, about: 'A lid', reason: 'It has none.' },
];

function deskWith(items) {
  const place = desk();
  const recipe = { repository: 'recipkg/toy', version: '0.1.2', commit: '0123abcd4567', upstream: '7.0', items };
  place.write(
    't.mjs',
    `import { commandCheck, defineTarget } from '@recipkg-tests/core';
    const one = (id, stdout, ...tags) => commandCheck(id, [{ args: [], stdout }], { tags });
    export default defineTarget({ id: 't', programs: { t: {} }, recipe: ${JSON.stringify(recipe)},
      checks: [one('a/quiet', '', 'quirk'), one('a/greets', 'hello', 'wording'), one('a/odd', '', 'quirk')] });`,
  );
  return { ...place, run: (...flags) => place.cli('run', './t.mjs', '--candidate', 'true', ...flags) };
}

test('every format links the recipe, gives both scores, and cites the item with a failure', async () => {
  const { run, json, read } = deskWith(ITEMS);
  const { stdout } = await run('--json', 'r.json', '--html', 'r.html', '--markdown', 'r.md', '--junit', 'r.xml');
  for (const text of [stdout, read('r.html'), read('r.md'), read('r.xml')])
    for (const part of [LINK, CITATION, 'Recipe: 1 of 2 checks pass. All of t: 2 of 3 checks pass.'])
      assert.ok(text.includes(part), `${part} is not in:\n${text.slice(0, 3000)}`);
  assert.ok(read('r.html').includes(`href="${LINK}"`));
  const { summary, targets } = json('r.json');
  assert.deepEqual(summary.recipe, { pass: 1, checks: 2 });
  assert.equal(targets[0].recipe.url, LINK);
  assert.deepEqual(targets[0].checks[1].cites, [CITATION]);
});

test("excluding quirks and wording keeps the recipe's checks, and a partial run counts what it left", async () => {
  const { run, cli } = deskWith(ITEMS);
  await run('--json', 'all.json');
  const flags = ['--exclude-tag', 'quirk', '--exclude-tag', 'wording'];
  for (const { stdout } of [
    await run(...flags),
    await run('--tag', 'recipe'),
    await cli('report', 'all.json', ...flags),
  ])
    assert.match(stdout, /Recipe: 1 of 2 checks pass\. All of t: 1 of 3 checks pass \(1 not run\)\./);
});

test('surface lists each item with its checks or its reason', async () => {
  const { cli } = deskWith(ITEMS);
  const { stdout } = await cli('surface', './t.mjs');
  assert.match(stdout, /ACCEPTANCE\.md#2 {2}A greeting\n {4}t\/a\/greets\n {4}Left out: Its tone/);
  assert.match(stdout, /NOTES\.md#3 {2}A log of the work\n {4}Not checked: No run can show it\./);
  assert.match(stdout, /recipkg\/box@fedc4321:ACCEPTANCE\.md#1 {2}A lid/);
  const { items } = JSON.parse((await cli('surface', './t.mjs', '--json')).stdout).targets[0].recipe;
  assert.deepEqual(items[0].checks, ['t/a/quiet']);
});

test('every built-in target lists its items, each with a check or a reason that is no promise', async () => {
  const { targets } = JSON.parse((await desk().cli('surface', '--json')).stdout);
  assert.ok(targets.length >= 13);
  for (const { id, recipe } of targets) {
    assert.ok(
      recipe?.items.some(({ checks }) => checks.length > 0),
      `${id} has no check of a recipe`,
    );
    for (const { citation, checks, reason = '' } of recipe.items) {
      assert.ok(checks.length > 0 || reason !== '', citation);
      assert.doesNotMatch(reason, /\byet\b/, citation);
    }
  }
});

test('an item with an unknown check, with nothing, or listed twice is refused', async () => {
  for (const [items, message] of [
    [[{ item: 1, about: 'x', checks: ['a/quiett'] }], /#1 names a\/quiett, .* Did you mean a\/quiet\?/],
    [[{ item: 1, about: 'x', checks: [] }], /#1 has neither a check nor a reason\./],
    [[{ ...ITEMS[3], of: { repository: 'box', commit: 'fedc4321' } }], /must read OWNER\/NAME/],
    [[ITEMS[0], ITEMS[0]], /#1 is listed twice\./],
  ]) {
    const { status, stderr } = await deskWith(items).run();
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
});

test('--tag recipe refuses a target whose items are not listed, beside another target too', async () => {
  const { cli, run } = deskWith(undefined);
  for (const { status, stderr } of [
    await run('--tag', 'recipe'),
    await cli('run', './t.mjs', 'jq', '--tag', 'recipe'),
  ]) {
    assert.ok(stderr.includes(`No check of t is tagged recipe: the items of its recipe, ${LINK}, are not`), stderr);
    assert.equal(status, 2);
  }
});
