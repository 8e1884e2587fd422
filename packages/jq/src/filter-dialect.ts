import { toText, z, type CommandInput, type Dialect, type Outcome } from '@recipkg-tests/core';

/** One JSON value, as text, and a filter to apply to it. */
export type FilterCase = [input: string, filter: string];

const END = '"<end>"';
const ERROR = '"<error>"';

export function filterInput([input, filter]: FilterCase): CommandInput {
  return { args: ['-c', ...(filter.startsWith('-') ? ['--'] : []), filter], stdin: input };
}

// A batch leans on little: indexing, the pipe, the comma and try. Each case ends in a marker, and has another before
// it if it raised an error, so a batch shows for every case all that its own launch would, but the error's text.
function pack(cases: FilterCase[]): CommandInput {
  const parts = cases.map(([, filter], index) => `(.[${index}] | try (${filter}) catch ${ERROR}), ${END}`);
  return { args: ['-c', parts.join(', ')], stdin: `[${cases.map(([input]) => input).join(',')}]` };
}

function unpack(stdout: Buffer): Outcome[] {
  const outcomes: Outcome[] = [];
  for (let start = 0, end; (end = stdout.indexOf(`${END}\n`, start)) >= 0; start = end + END.length + 1) {
    const beforeError = end - ERROR.length - 1;
    const failed = beforeError >= start && stdout.toString('latin1', beforeError, end) === `${ERROR}\n`;
    const output = toText(stdout.subarray(start, failed ? beforeError : end));
    outcomes.push({ status: failed ? 5 : 0, stdout: output, stderr: failed ? '(an error)' : '' });
  }
  return outcomes;
}

export const filterDialect: Dialect<FilterCase> = {
  schema: z.tuple([z.string(), z.string()]),
  toInput: filterInput,
  batcher: {
    size: 200,
    pack,
    unpack,
    probe: [
      [['1', '.'], { stdout: '1\n' }],
      [['1', '.a'], { status: 5, stderr: true }],
      [['{"a":2}', '.a'], { stdout: '2\n' }],
    ],
  },
};
