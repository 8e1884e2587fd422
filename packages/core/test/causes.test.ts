import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shapeOfOutput } from '../src/drivers/command/shape.js';
import { Ledger } from '../src/engine/ledger.js';
import { Masker } from '../src/engine/masker.js';
import { causesOf, explain } from '../src/report/causes/causes.js';
import { clueOf } from '../src/system/shapes.js';

/** A check's report from its cases: `uses` alone for some that pass, or a difference. */
function checkOf(id, cases, tags = []) {
  const ledger = new Ledger(new Masker({}));
  for (const [index, one] of cases.entries()) {
    if (Array.isArray(one)) ledger.pass(10, one);
    else ledger.fail(`case ${index}`, { expected: '1', actual: '2', repro: `run ${id} ${index}`, ...one });
  }
  return { id: `t/topic/${id}`, tags, status: ledger.failed ? 'fail' : 'pass', ...ledger.report() };
}

const wrong = (uses, shape = 'another string', more = {}) => ({ uses, shape, ...more });
const says = (uses, complaint, shape = 'exit 3 for 0; unexpected stderr') =>
  wrong(uses, shape, { clue: clueOf(complaint), actual: `[exit 3]\n[stderr] ${complaint}` });
const causes = (...checks) => causesOf({ id: 't', checks });
const titles = (...checks) => causes(...checks).map(({ title }) => title);
const HELPERS = checkOf('helpers', [['map/1', '-c'], ['map/1', '-c'], ['length/0', '-c'], ['-c']]);
const NAMES = ['frexp', 'ldexp', 'scalb', 'gamma', 'drem'];

test('the feature that failing cases share is blamed, and not the one that they start with', () => {
  const trims = checkOf('a', [['trim/0', '-c'], wrong(['map/1', 'trim/0', '-c']), wrong(['length/0', 'trim/0', '-c'])]);
  assert.deepEqual(titles(HELPERS, trims), ['trim: gives another string']);
});

test('a read that is wrong only after one change names that change', () => {
  const read = (...after) => wrong(['GET /a'], 'another string', { after });
  assert.deepEqual(titles(checkOf('a', [read('PUT /b', 'PATCH /a'), read('PATCH /a', 'POST /a')])), [
    'GET /a: gives another string, after PATCH /a',
  ]);
  assert.deepEqual(titles(checkOf('a', [read('PUT /b'), read('PATCH /a')])), ['GET /a: gives another string']);
});

test('a suspect that only prepared its cases is named with the steps whose replies were wrong', () => {
  const working = checkOf('reads', [['TTL'], ['PTTL'], ['TTL'], ['PTTL']]);
  const later = (name) => wrong([name, 'RENAME'], 'another integer', { ownUses: 1 });
  assert.deepEqual(titles(working, checkOf('a', [later('PTTL'), later('TTL'), later('TTL')])), [
    'RENAME: gives another integer, in a later TTL, PTTL',
  ]);
  const itself = wrong(['RENAME', 'TTL'], 'another integer', { ownUses: 1 });
  assert.deepEqual(titles(working, checkOf('a', [later('TTL'), itself])), ['RENAME: gives another integer']);
});

test('reads that follow a few changes name those, and not the set-up that they share', () => {
  const read = (change) => wrong(['GET /a'], 'another string', { after: [change, 'POST /login'] });
  const reads = ['PUT /b', 'PUT /a', 'PUT /a', 'PUT /b', 'PUT /a'].map(read);
  assert.deepEqual(titles(checkOf('a', reads)), ['GET /a: gives another string, after PUT /a, PUT /b']);
});

test('what prepares the cases of two faults is blamed for only one of them', () => {
  const working = checkOf('w', [...Array(20).fill(['HELLO']), ['ZRANGE']]);
  const after = (name, shape) => wrong([name, 'HELLO'], shape, { ownUses: 1 });
  const nulls = ['BLPOP', 'BRPOP', 'XREAD'].flatMap((name) =>
    [1, 2, 3].map((n) => checkOf(`${name}${n}`, [...Array(9).fill([name]), after(name, 'nil-array for null')])),
  );
  const flat = checkOf('z', [after('ZRANGE', 'another array')]);
  assert.deepEqual(titles(HELPERS, working, ...nulls, flat), [
    'HELLO: gives nil-array where upstream gives null, in a later BLPOP, BRPOP, XREAD',
    'ZRANGE: gives another array',
  ]);
});

test('options that make one command fail alike are one cause, and those that fail otherwise are not', () => {
  const working = checkOf('w', Array(30).fill(['SET']));
  const option = (name, shape) => checkOf(name.toLowerCase(), [wrong(['SET', `SET ${name}`], shape)]);
  const lifetimes = ['EX', 'PX', 'EXAT', 'PXAT'].map((name) => option(name, 'status for integer'));
  assert.deepEqual(titles(HELPERS, working, ...lifetimes, option('XX', 'another bulk')), [
    'SET: gives status where upstream gives integer',
    'SET XX: gives another bulk',
  ]);
  const plain = checkOf('plain', [wrong(['SET'], 'another status'), wrong(['SET'], 'another status')]);
  const others = checkOf('others', Array(90).fill(['GET']));
  assert.deepEqual(titles(others, working, option('XX', 'another bulk'), plain), ['SET: gives another status']);
});

test('a feature that the run cannot tell from the suspect is named with it', () => {
  const both = wrong(['include', '-c', '--library-path']);
  const titleWith = (passes) =>
    titles(HELPERS, checkOf('w', [['include'], ...Array(passes).fill(['--library-path'])]), checkOf('a', [both, both]));
  assert.deepEqual(titleWith(1), ['include with --library-path: gives another string']);
  assert.deepEqual(titleWith(2), ['include: gives another string']);
});

test('a read that only shows what a wrong change left joins that change, and one with a fault of its own does not', () => {
  const change = wrong(['PATCH /a'], 'other done');
  const echo = wrong(['GET /a'], 'other [].done_at', { after: ['PATCH /a', 'POST /a'] });
  const [cause, ...others] = causes(HELPERS, checkOf('a', [change, echo]));
  assert.deepEqual([cause.title, cause.frees, cause.cases, others], ['PATCH /a: "done" has another value', 1, 2, []]);
  assert.equal(causes(HELPERS, checkOf('a', [change, echo]), checkOf('b', [echo])).length, 2);
});

test('what fails after a refused change joins it, and what fails before it or after a harmless one does not', () => {
  const read = wrong(['GET /b'], 'fewer items', { after: ['POST /b', 'PATCH /a'] });
  const write = wrong(['POST /b'], '201 for 423');
  const titlesOf = (...cases) => titles(HELPERS, checkOf('a', cases));
  const refused = wrong(['PATCH /a'], '500 for 200');
  assert.deepEqual(titlesOf(refused, write, read), ['PATCH /a: 500 for 200']);
  assert.equal(titlesOf(write, read, refused).length, 1);
  assert.match(titlesOf(write, read, refused)[0], /^POST \/b/);
  assert.equal(titlesOf(wrong(['PATCH /a'], '403 for 404'), write, read).length, 2);
});

test('reads in several checks join a change that gave an empty success, but not one with a wrong status', () => {
  const reads = ['x', 'y', 'z'].map((id) => checkOf(id, [wrong(['GET /a'], '404 for 200', { after: ['PATCH /a'] })]));
  const countWith = (shape) => causes(HELPERS, checkOf('a', [wrong(['PATCH /a'], shape)]), ...reads).length;
  assert.deepEqual(['no body for JSON', '200 for 422'].map(countWith), [1, 2]);
});

test('one field that is wrong in two operations is one cause', () => {
  const each = ['GET /a', 'GET /b'].map((step, n) => checkOf(`c${n}`, [wrong([step], 'null for string at closed_at')]));
  assert.deepEqual(titles(HELPERS, ...each), [
    'gives null where upstream gives string at closed_at, in GET /a and 1 more',
  ]);
});

test('a field, a header and an output that differ each read as what they are', () => {
  const titleOf = (shape) => titles(checkOf('a', [wrong(['x'], shape)]))[0];
  assert.deepEqual(['other user.login', 'other etag header', 'other output'].map(titleOf), [
    'x: "user.login" has another value',
    'x: the header etag differs',
    'x: gives other output',
  ]);
});

test('an option that many checks are written with is blamed only if it mostly fails, or is named', () => {
  const working = Array.from({ length: 12 }, (_, n) => checkOf(`w${n}`, [['--quiet'], ['a/0'], ['b/0'], ['c/0']]));
  const silent = wrong(['--quiet'], 'no output');
  assert.deepEqual(titles(...working, checkOf('absent-file', [silent])), ['t/topic/absent-file: gives no output']);
  const others = Array.from({ length: 500 }, (_, n) => checkOf(`o${n}`, [['a/0']]));
  assert.deepEqual(titles(...working, ...others, checkOf('absent-file', [silent])), ['--quiet: gives no output']);
  assert.deepEqual(titles(...working, checkOf('quiet-is-terse', [silent])), ['--quiet: gives no output']);
  assert.deepEqual(titles(...working, checkOf('quiet-is-terse', [silent]), checkOf('absent-file', [silent])).sort(), [
    '--quiet: gives no output',
    't/topic/absent-file: gives no output',
  ]);
  assert.deepEqual(titles(...working, checkOf('a', Array(500).fill(silent))), ['--quiet: gives no output']);
});

test('a symptom of many features is one cause, and a vague one is not', () => {
  const each = (shape) => NAMES.map((name) => checkOf(name, [[`${name}/0`], wrong([`${name}/0`], shape)]));
  assert.deepEqual(titles(HELPERS, ...each('key order')), ['object keys come in another order']);
  assert.equal(titles(HELPERS, ...each('another number')).length, NAMES.length);
});

test('a symptom of a few commands names them', () => {
  const each = ['BLPOP', 'BRPOP', 'XREAD', 'BZPOPMIN'].map((name, n) =>
    checkOf(name, [[name], wrong([name, `SEED${n}`], 'nil-array for null', { ownUses: 1 })]),
  );
  assert.deepEqual(titles(HELPERS, ...each), [
    'gives nil-array where upstream gives null, in BLPOP, BRPOP, XREAD and 1 more',
  ]);
});

test('undefined names are one cause that lists them, and the cases of a batch join it', () => {
  const checks = NAMES.map((name) =>
    checkOf(name, [
      says(['map/1', `${name}/0`], `jq: error: ${name}/0 is not defined`),
      wrong(['nan/0', `${name}/0`], 'exit 3 for 0; unexpected stderr', { repro: 'x' }),
    ]),
  );
  const [cause, ...others] = causes(HELPERS, ...checks);
  assert.deepEqual([cause.title, others], ['says "… is not defined": frexp/0, ldexp/0, scalb/0 and 2 more', []]);
  assert.deepEqual([cause.frees, cause.cases, cause.suspects], [5, 10, NAMES.map((name) => `${name}/0`)]);
  assert.match(cause.example.actual, /is not defined/);
});

test("a command that reads back is blamed when the server's complaint names it", () => {
  const actual = "-ERR unknown command 'EXISTS'";
  const reads = (name) => wrong(['EXISTS', name], '-ERR for integer', { clue: clueOf(actual.slice(1)), actual });
  const checks = ['DEL', 'LPOP', 'SREM', 'HDEL', 'ZREM'].map((name) => checkOf(name, [[name], reads(name)]));
  assert.deepEqual(titles(...checks), ['unknown command EXISTS']);
});

test('a command is named with its subcommand when all its failures have that', () => {
  const load = says(['FUNCTION LOAD', 'FUNCTION'], 'that function is bad', '-ERR for bulk');
  assert.match(titles(HELPERS, checkOf('a', [load, load]))[0], /^FUNCTION LOAD: /);
});

test('a field that one operation lacks goes by its path, and one that many lack is one cause', () => {
  const lacks = (operation, path) =>
    checkOf(operation, [['as owner'], wrong([operation, 'as owner'], `lacks ${path}`)]);
  assert.deepEqual(titles(HELPERS, lacks('GET /repo', 'owner.avatar')), ['GET /repo: lacks owner.avatar']);
  const many = ['avatar', 'owner.avatar', '[].user.avatar', '[].avatar'].map((path, n) => lacks(`GET /${n}x`, path));
  assert.deepEqual(titles(HELPERS, ...many), ['lacks avatar, in GET /0x and 3 more']);
  const everywhere = Array.from({ length: 20 }, (_, n) => lacks(`GET /${n}y`, 'avatar'));
  assert.deepEqual(titles(HELPERS, ...everywhere), ['lacks avatar']);
});

test('a field that is wrong in many replies is named with the path that they share, and with where it starts', () => {
  const each = (...steps) => steps.map(([step, path]) => wrong([step], `other ${path}assignee.email`));
  const checks = [
    checkOf('a', each(['GET /d', 'x.'])),
    checkOf('b', each(['PATCH /a', ''], ['GET /a', ''], ['GET /a', ''], ['GET /b', '[].issue.'])),
    checkOf('c', each(['PATCH /a', ''], ['GET /a', ''], ['GET /c', '[].'])),
  ];
  assert.deepEqual(titles(HELPERS, ...checks), ['"assignee.email" has another value, in PATCH /a and 4 more']);
});

test('a program that fails at everything has one cause, which blames no feature', () => {
  const checks = NAMES.map((name) => checkOf(name, [wrong([`${name}/0`, '-c'], 'exit 1 for 0; no output')]));
  assert.deepEqual(titles(...checks, ...checks), ['almost every case: exits 1 where upstream succeeds']);
});

test('frees counts the checks with no other cause, and sorts before cases', () => {
  const many = Array.from({ length: 9 }, () => wrong(['sub/2']));
  const found = causes(
    HELPERS,
    checkOf('mixed', [...many, wrong(['trim/0'])]),
    checkOf('alone', [wrong(['trim/0'], 'another string', { repro: 'short' })]),
  );
  assert.deepEqual(
    found.map(({ title, frees, cases, checks }) => [title.split(':')[0], frees, cases, checks.length]),
    [
      ['trim', 1, 2, 2],
      ['sub', 0, 9, 1],
    ],
  );
  assert.equal(found[0].example.repro, 'short');
});

test('a cause keeps its id when others go, when its cases change, and in a run of its checks alone', () => {
  const trim = (...more) => checkOf('trims', [['trim/0'], wrong(['trim/0']), ...more]);
  const idOf = (...checks) => causes(...checks).find(({ title }) => title.startsWith('trim:')).id;
  const whole = idOf(HELPERS, trim(), checkOf('subs', [wrong(['sub/2'])]));
  const hangs = wrong(['trim/0'], 'no output');
  assert.deepEqual([idOf(HELPERS, trim()), idOf(HELPERS, trim(hangs, hangs)), idOf(trim())], [whole, whole, whole]);
});

test('a report with no differences gets causes from its details, and every failing case is in one', () => {
  const released = (id, expected, actual) => ({
    ...{ id: `t/topic/${id}`, tags: [], status: 'fail', cases: 90, failedCases: ['a', 'b', 'c'] },
    failures: [{ case: 'a', repro: id, expected, actual }],
  });
  const checks = [
    ...NAMES.map((name) => released(name, '1\n[exit 0]', `[exit 3]\n[stderr] ${name}/0 is not defined`)),
    released('other', 'x', 'y'),
  ];
  assert.deepEqual(
    explain({ id: 't', checks }).map(({ cause, cases }) => [cause.title, cases.length]),
    [
      ['says "… is not defined"', 15],
      ['t/topic/other: differs from upstream', 3],
    ],
  );
});

test('outputs that differ in different ways have different shapes', () => {
  const shapes = [
    ['{"b":1,"a":2}', '{"a":2,"b":1}', 'key order'],
    ['{\n "b": 1,\n "a": 2\n}\n1', '{\n "a": 2,\n "b": 1\n}\n1', 'key order'],
    ['[100]', '[100.0]', 'number spelling'],
    ['[-0]', '[0]', 'sign of zero'],
    ['"\\u00e9"', '"é"', 'string escapes'],
    ['[[0.3]]', '[[0.30000000000000004]]', 'rounding'],
    ['{"a":[1]}', '{"a":[null]}', 'null for number'],
    ['[1,2]', '[2,1]', 'item order'],
    ['1\n2', '2\n1', 'line order'],
    ['1\n2', '1', 'fewer values'],
    ['null', 'NaN', 'NaN or Infinity in JSON'],
    ['[1,2]', '[1, 2]', 'white space'],
    ['1', `${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'other output'],
  ];
  assert.deepEqual(
    shapes.map(([expected, actual]) => shapeOfOutput(`${expected}\n`, `${actual}\n`)),
    shapes.map(([, , shape]) => shape),
  );
});

test('a clue is the line that says what is wrong, wherever a language prints it', () => {
  const complaints = [
    ['Traceback (most recent call last):\n  File "x.py", line 1\nOverflowError: too big', 'OverflowError: too big'],
    ['usage: jq [-h]\njq: error: unrecognized arguments: --seq', 'jq: error: unrecognized arguments: …'],
    ['/a/jq.js:3\n  throw bad;\nTypeError: no such thing\n    at main', 'TypeError: no such thing'],
    ['(an error)', undefined],
  ];
  for (const [complaint, clue] of complaints) assert.equal(clueOf(complaint), clue);
});
