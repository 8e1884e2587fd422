import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { bytes, commandCheck, reproOf, toText } from '../src/index.js';
import { readReport } from '../src/report/read.js';
import { STATUSES } from '../src/report/schema.js';
import { summarize } from '../src/report/summary.js';
import { scratchFolder } from '../src/testing.js';
import { printable } from '../src/system/text/printable.js';
import { printfCommand, shellJoin, splitCommand } from '../src/system/text/shell.js';
import { program, runToy } from './support.js';

const seeded = (numRuns) => ({ seed: 20_260_101, numRuns });
const tricky = fc.constantFrom(...Array.from(' \t\n\r\'"\\$`!*?~#%=-;&|<>(){}\x01\x1b\x7f\u202eé😀a1'));
const word = fc.string({
  unit: fc.oneof(
    tricky,
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }).filter((c) => c !== '\0'),
  ),
});

test('quoted words come back whole through a real sh, and hold no control character', () => {
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 12 }), (words) => {
      const line = shellJoin(words);
      assert.equal(printable(line), line);
      assert.deepEqual(
        execFileSync('sh', ['-c', `printf '%s\\0' ${line}`])
          .toString()
          .split('\0')
          .slice(0, -1),
        words,
      );
    }),
    seeded(150),
  );
});

test('any bytes come back whole through printf in a real sh', () => {
  fc.assert(
    fc.property(
      fc.oneof(
        fc.uint8Array(),
        word.map((text) => Buffer.from(text)),
      ),
      (content) => {
        assert.deepEqual(execFileSync('sh', ['-c', printfCommand(toText(Buffer.from(content)))]), Buffer.from(content));
      },
    ),
    seeded(200),
  );
});

test('any arguments and variables reach a program unchanged', async () => {
  const cases = fc
    .sample(fc.tuple(word, fc.array(word, { minLength: 1 })), seeded(100))
    .map(([VALUE, args]) => ({ args, env: { VALUE }, stdout: [VALUE, ...args, ''].join('\0') }));
  const { first } = await runToy([commandCheck('basics/echoes', cases)], program('printf "%s\\0" "$VALUE" "$@"'));
  assert.deepEqual([first.failures, first.cases], [[], 100]);
});

test('a command string splits as sh splits it, or is refused by name', () => {
  const text = fc.string({ unit: fc.constantFrom(...Array.from('ab é\t\'"\\')), maxLength: 12 });
  fc.assert(
    fc.property(text, (command) => {
      const shell = spawnSync('sh', ['-c', `printf '%s\\0' _ ${command}`]);
      let words;
      try {
        words = splitCommand(command);
      } catch (error) {
        return error.name === 'UsageError' && (shell.status !== 0 || command.endsWith('\\'));
      }
      assert.deepEqual(words, shell.stdout.toString().split('\0').slice(1, -1));
    }),
    seeded(300),
  );
});

test('a repro makes its files, in a folder and a HOME of its own', () => {
  const files = {
    'a b/-x': bytes(0xff, 0),
    '~/.rc': "it's\n",
    '-link': { symlink: 'a b/-x' },
    empty: { directory: true },
  };
  const script = 'cat ../-link "$HOME/.rc" -; printf "$NAME"; printf made > ../out; exit 7';
  const repro = reproOf(
    { path: '/bin/sh', args: ['-c'] },
    { args: [script], files, cwd: 'empty', stdin: 'in', env: { NAME: 'x y' }, collect: ['out'] },
  );
  const { status, stdout } = spawnSync('sh', ['-c', repro], { cwd: scratchFolder() });
  assert.deepEqual([status, stdout.toString('latin1')], [7, "\xff\0it's\ninx ymade"]);
});

test('reports come back whole from their file', () => {
  const text = fc.string({ unit: 'binary' });
  const plain = (fields) => fc.record(fields, { noNullPrototype: true });
  const failure = plain({ repro: text, expected: text, actual: text });
  const check = plain({
    id: fc.nat().map((n) => `toy/a/n${n}`),
    status: fc.constantFrom(...STATUSES),
    tags: fc.array(text),
    cases: fc.nat(999),
    failures: fc.array(failure),
  });
  const path = join(scratchFolder(), 'report.json');
  fc.assert(
    fc.property(fc.uniqueArray(check, { selector: ({ id }) => id }), fc.boolean(), (checks, complete) => {
      const report = {
        format: 'recipkg-tests/report@1',
        complete,
        summary: summarize(checks),
        targets: [{ id: 'toy', programs: [], checks }],
      };
      writeFileSync(path, JSON.stringify(report));
      const read = readReport(path);
      // Causes are worked out on reading.
      delete read.targets[0].causes;
      assert.deepEqual(read, report);
    }),
    seeded(60),
  );
});
