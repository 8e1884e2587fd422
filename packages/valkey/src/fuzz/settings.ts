// Puts a sequence of data commands in a setting: a protocol, a transaction or scripts, and commands of other kinds.
import type { FastCheck } from '@recipkg-tests/core';
import { joinWords } from '../resp/words.js';
import { keysIn } from '../transcripts/seeds.js';

type Arbitrary<Value> = FastCheck.Arbitrary<Value>;

const LUA_SCALARS = ['0', '-7', '2.9', '-0.5', '2^40', 'true', 'false', 'nil', "''", "'a'", "'1.5'", "'\\\\0\\\\255'"];
const LUA_REPLIES = [
  "{ok = 'FINE'}",
  "{err = 'MINE x'}",
  '{double = 1.5}',
  "{big_number = '12'}",
  '{set = {a = true}}',
];

/** A script that returns a nested value, as it is or after a trip through a bundled library. */
function scripts(fc: typeof FastCheck): Arbitrary<string> {
  const nested = (leaves: string[], maps: boolean): Arbitrary<string> =>
    fc.letrec<{ value: string }>((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(...leaves),
        fc.array(tie('value'), { maxLength: 4 }).map((items) => `{${items.join(', ')}}`),
        tie('value').map((value) => (maps ? `{map = {k = ${value}}}` : `{k = ${value}}`)),
      ),
    })).value;
  const through = fc
    .tuple(fc.constantFrom('cjson.encode', 'cmsgpack.pack'), nested(LUA_SCALARS, false))
    .map(([call, value]) => `${call}(${value})`);
  return fc.oneof(nested([...LUA_SCALARS, ...LUA_REPLIES], true), through).map((value) => `EVAL "return ${value}" 0`);
}

/** Commands that look at what the sequence did, or at its last command. */
function endings(fc: typeof FastCheck, lines: string[]): Arbitrary<readonly string[]> {
  const [key = '@k:none'] = keysIn(lines.slice(-1));
  return fc.oneof(
    { arbitrary: fc.constant([]), weight: 3 },
    fc.constant([`(keep dump) DUMP ${key}`, 'RESTORE @k:copy 0 $dump']),
    fc.constant([`COMMAND GETKEYS ${lines.at(-1) ?? ''}`]),
    fc.constant([`(form) MEMORY USAGE ${key}`, `(type) OBJECT ENCODING ${key}`]),
    scripts(fc).map((line) => [line]),
  );
}

export function inSettings(fc: typeof FastCheck, lines: string[]): Arbitrary<string[]> {
  const choices = fc.record({
    resp3: fc.boolean(),
    way: fc.constantFrom('plain', 'plain', 'multi', 'script', 'watched'),
    from: fc.nat(lines.length - 1),
    ending: endings(fc, lines),
  });
  return choices.map(({ resp3, way, from, ending }) => {
    const [before, after] = [lines.slice(0, from), lines.slice(from)];
    const scripted = after.map((line) =>
      /\d{16}|[iu]6[34]/.test(line) ? line : `(${resp3 ? 'script3' : 'script'}) ${line}`,
    );
    const rest = {
      plain: after,
      multi: ['MULTI', ...after, 'EXEC'],
      script: scripted,
      watched: [`WATCH ${joinWords(keysIn(after).slice(0, 1))}`.trim(), ...after, 'MULTI', 'EXEC'],
    }[way];
    return [...(resp3 ? ['HELLO 3'] : []), ...before, ...rest, ...ending];
  });
}
