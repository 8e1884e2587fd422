import { fuzzer, rolled, z, type Dialect, type Expected } from '@recipkg-tests/core';
import { jqDriver } from '../driver.js';
import { filterDialect, type FilterCase } from '../filter-dialect.js';
import { rollCase, type FuzzCase } from './generate.js';
import { nameOfForm, PIPE, printProgram, withParts } from './program.js';
import { smallerCases } from './smaller.js';
import { printValue, traitsOf } from './values.js';

export function printCase({ input, program }: FuzzCase): FilterCase {
  return [printValue(input), printProgram(program)];
}

/** What only joins the other forms, or feeds them. */
const GLUE = ['.', PIPE, 'empty', '$x', '$y', 'f'];

function featuresOf({ input, program }: FuzzCase): string[] {
  const ofParts = withParts(program).flatMap((part) =>
    'value' in part ? traitsOf(part.value) : GLUE.includes(part.form) ? [] : [nameOfForm(part.form)],
  );
  return [...traitsOf(input), ...ofParts];
}

function quote(source: string): string {
  return `'${JSON.stringify(source)
    .slice(1, -1)
    .replace(/\\.|'/g, (found) => ({ '\\"': '"', "'": "\\'" })[found] ?? found)}'`;
}

/** An `Example` row of cases.ts. */
function asExample(testCase: FuzzCase, { stdout = '', ...ending }: Expected): string {
  const outputs = typeof stdout === 'string' ? stdout.split('\n').slice(0, -1) : [];
  const rest = typeof stdout === 'string' ? ending : { stdout, ...ending };
  const source = JSON.stringify(rest);
  const named = { '{}': [], '{"status":5,"stderr":true}': ['FAILS'], '{"status":3,"stderr":true}': ['REJECTED'] }[
    source
  ];
  return `[${[...[...printCase(testCase), ...outputs].map(quote), ...(named ?? [source])].join(', ')}],`;
}

const { batcher, toInput } = filterDialect;

// A probe is given as text, which a form without holes holds as it is.
const dialect: Dialect<FuzzCase> = {
  schema: z.custom<FuzzCase>(),
  toInput: (testCase) => toInput(printCase(testCase)),
  batcher: batcher && {
    ...batcher,
    // Drawn programs are long, and seldom alike.
    size: 200,
    keyOf: undefined,
    pack: (cases) => batcher.pack(cases.map(printCase)),
    probe: batcher.probe.map(([[input, form], expected]) => [{ input, program: { form, parts: [] } }, expected]),
  },
};

export default fuzzer(jqDriver({ dialect }), {
  arbitrary: rolled(rollCase),
  smaller: smallerCases,
  features: featuresOf,
  paste: asExample,
  runs: 20_000,
});
