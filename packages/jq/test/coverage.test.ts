import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { pinnedProgram } from '@recipkg-tests/core/testing';
import jq from '../src/index.js';
import { launchesOf } from './launches.js';

const { path, skip } = await pinnedProgram(jq);
const ask = (...args) => execFileSync(path, args, { encoding: 'utf8', env: {} });
const used = await launchesOf(jq.checks.filter(({ tags }) => !tags.includes('wording')));

/** Each `name/arity` that a program calls. Strings, fields and variables are blanked first. */
function callsIn(program) {
  const code = program.replace(/"(?:[^"\\]|\\.)*"/g, '""').replace(/[.$@]\w+/g, '.');
  return [...code.matchAll(/[A-Za-z_]\w*/g)].map(({ 0: name, index }) => {
    let [depth, arity] = [0, 0];
    for (let at = index + name.length; code[at] === '(' || (depth > 0 && at < code.length); at += 1) {
      if (code[at] === '(') arity += Number(depth++ === 0);
      else if (code[at] === ';' && depth === 1) arity += 1;
      else if (code[at] === ')' && --depth === 0) break;
    }
    return `${name}/${arity}`;
  });
}

test('the reader of calls counts arguments, and ignores fields and strings', () => {
  assert.deepEqual(callsIn('.keys | f(g(1; 2); "h; i") | $j'), ['f/2', 'g/2']);
});

test('every builtin that upstream lists is called at its arity, by a case that compiles', { skip }, () => {
  const programs = used
    .filter(({ status }) => status !== 3)
    .flatMap(({ args, files = {} }) => [...args, ...Object.values(files)]);
  const called = new Set([...new Set(programs)].filter((text) => typeof text === 'string').flatMap(callsIn));
  const builtins = JSON.parse(ask('-nc', 'builtins'));
  assert.equal(builtins.length, 226);
  assert.deepEqual(
    builtins.filter((builtin) => !called.has(builtin)),
    [],
  );
});

test("every flag in upstream's help is used, in each spelling, by a case that upstream accepts", { skip }, () => {
  const options = [...ask('--help').matchAll(/^ +(?:(-\w), )?(--[\w-]*)/gm)];
  assert.equal(options.length, 30);
  const words = new Set(used.filter(({ status }) => status !== 2).flatMap(({ args }) => args));
  const spellings = options.flatMap(([, short, long]) => (short ? [short, long] : [long]));
  assert.deepEqual(
    spellings.filter((flag) => !words.has(flag)),
    [],
  );
});

test('no error text is compared outside the wording checks', () => {
  const telltale = /Cannot |cannot be|is not defined|not valid|Invalid |must be |requires? |has no /;
  const leaks = used.filter(({ stdout, stderr }) => telltale.test(stdout) || (stderr !== undefined && stderr !== true));
  assert.deepEqual(leaks.slice(0, 3), []);
});
