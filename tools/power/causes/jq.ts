import { pinnedProgram, scratchFolder } from '@recipkg-tests/core/testing';
import { faults, type Fault } from '../jq/faults.js';
import subject from '../jq/subject.js';
import { writeWrapper } from '../jq/wrapper.js';
import { inFives, withWording, type Culprit, type Trial, type Trials } from './trial.js';

const { path: realJq } = await pinnedProgram(subject.target);

const UPDATES = ['|=', '+=', '-=', '*=', '/=', '%=', '//='];

/** The syntax that jq compiles to each function. The first is the function's own operator. */
const OPERATORS: Record<string, string[]> = {
  _plus: ['+', '+=', 'interpolation'],
  _minus: ['-', '-='],
  _multiply: ['*', '*='],
  _divide: ['/', '/='],
  _mod: ['%', '%='],
  _less: ['<'],
  _greater: ['>'],
  _equal: ['=='],
  _modify: UPDATES,
  _assign: ['='],
};

/** The options that each fault is about. */
const FLAGS: Record<string, string[]> = {
  'indent-zero-is-compact': ['--indent'],
  'compact-beats-later-tab': ['--tab'],
  'exit-status-no-output': ['--exit-status'],
  'arg-repeated-last-wins': ['--arg'],
  'argjson-ignores-trailing-values': ['--argjson'],
  'rawfile-normalises-crlf': ['--rawfile'],
  'slurpfile-empty-is-null': ['--slurpfile'],
  'raw-input-strips-carriage-return': ['--raw-input'],
  'slurp-each-file': ['--slurp'],
  'color-after-monochrome-wins': ['--color-output', '--monochrome-output'],
  'library-path-last-first': ['--library-path'],
  'join-output-beats-nul': ['--join-output', '--raw-output0'],
  'ascii-output-upper-case-surrogates': ['--ascii-output'],
  'jsonargs-invalid-as-string': ['--jsonargs'],
};

function culpritOf({ id, kind, prelude = '', witness }: Fault): Culprit {
  const shadowed = [...prelude.matchAll(/def (\w+)/g)].map(([, name = '']) => name);
  const operators = shadowed.flatMap((name) => OPERATORS[name] ?? []);
  const builtins = shadowed.includes('format') ? witness.args.slice(-1) : shadowed.filter((name) => name[0] !== '_');
  const names = { flag: FLAGS[id] ?? [], operator: operators.slice(0, 1), builtin: builtins }[kind];
  const reached = new Set([...names, ...operators, ...shadowed]);
  return { id, names, touches: (feature) => reached.has(feature.replace(/(?<=\w)\/\d+$/, '')) };
}

function trialOf(id: string, group: Fault[]): Trial {
  const joined = (part: 'prelude' | 'shell'): string | undefined =>
    group.flatMap((fault) => fault[part] ?? []).join('\n') || undefined;
  const together = { ...(group[0] as Fault), prelude: joined('prelude'), shell: joined('shell') };
  return { id, culprits: group.map(culpritOf), wrapper: () => writeWrapper(together, realJq, scratchFolder()) };
}

const fives = inFives(faults).map(([id, group]) => trialOf(id, group));

export default {
  ...withWording(subject),
  trials: [...faults.map((fault) => trialOf(fault.id, [fault])), ...fives],
} satisfies Trials;
