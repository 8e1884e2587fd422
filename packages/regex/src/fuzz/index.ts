import { inspect } from 'node:util';
import { commandDriver, fuzzer, rolled, z, type Dialect, type Expected } from '@recipkg-tests/core';
import { normalize, parseReply } from '../protocol.js';
import { rollCase, type FuzzCase } from './generate.js';
import { SEQUENCE, withParts } from './pattern.js';
import { requestOf } from './request.js';
import { smallerCases } from './smaller.js';

function featuresOf({ mode, pattern, replacement }: FuzzCase): string[] {
  const forms = withParts(pattern)
    .map(([form]) => form)
    .filter((form) => form !== SEQUENCE && !/^\w?$/.test(form));
  return [
    ...(mode === 'search' ? [] : [mode]),
    ...forms.map((form) => form.replaceAll('§', '_')),
    ...replacement.filter((part) => part.includes('$')),
  ];
}

/** An `Example` row of cases.ts. */
function asExample(testCase: FuzzCase, { stdout }: Expected): string {
  const row = [...requestOf(testCase), parseReply(stdout)];
  return `${inspect(row, { depth: null, compact: true, breakLength: Infinity, maxArrayLength: null })},`;
}

const dialect: Dialect<FuzzCase> = {
  schema: z.custom<FuzzCase>(),
  toInput: (testCase) => ({ args: requestOf(testCase) }),
};

export default fuzzer(commandDriver({ dialect, normalize }), {
  arbitrary: rolled((dice) => rollCase(dice)),
  smaller: smallerCases,
  features: featuresOf,
  paste: asExample,
  runs: 5000,
});
