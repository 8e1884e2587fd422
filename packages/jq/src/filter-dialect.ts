import { toText, z, type CommandInput, type Dialect, type Outcome } from '@recipkg-tests/core';

/** One JSON value, as text, and a filter to apply to it. */
export type FilterCase = [input: string, filter: string];

const END = '"<end>"';
const ERROR = '"<error>"';

export function filterInput([input, filter]: FilterCase): CommandInput {
  return { args: ['-c', ...(filter.startsWith('-') ? ['--'] : []), filter], stdin: input };
}

/** A parser that calls itself for each comma would run out of stack on one long list. */
const MOST_IN_A_ROW = 16;

function joined(parts: string[]): string {
  if (parts.length <= MOST_IN_A_ROW) return parts.join(', ');
  const rows = Array.from({ length: Math.ceil(parts.length / MOST_IN_A_ROW) }, (_, row) =>
    parts.slice(row * MOST_IN_A_ROW, (row + 1) * MOST_IN_A_ROW),
  );
  return joined(rows.map((row) => `(${row.join(', ')})`));
}

// A batch leans on little: indexing, the pipe, the comma and try. Each case ends in a marker, and has another before
// it if it raised an error, so a batch shows for every case all that its own launch would, but the error's text.
// Neighbours with the same filter share it, because compiling is most of what a batch costs.
function pack(cases: FilterCase[]): CommandInput {
  const runs: { filter: string; picks: string[] }[] = [];
  for (const [index, [, filter]] of cases.entries()) {
    if (runs.at(-1)?.filter !== filter) runs.push({ filter, picks: [] });
    runs.at(-1)?.picks.push(`.[${index}]`);
  }
  const parts = runs.map(({ filter, picks }) => `((${joined(picks)}) | ((try (${filter}) catch ${ERROR}), ${END}))`);
  return { args: ['-c', joined(parts)], stdin: `[${cases.map(([input]) => input).join(',')}]` };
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
    size: 500,
    pack,
    keyOf: ([, filter]) => filter,
    unpack,
    probe: [
      [['1', '.'], { stdout: '1\n' }],
      [['1', '.a'], { status: 5, stderr: true }],
      [['{"a":2}', '.a'], { stdout: '2\n' }],
    ],
  },
};
