import { readFileSync } from 'node:fs';
import { filterInput } from '../src/filter-dialect.js';

function recordedRows(id) {
  const text = readFileSync(new URL(`../recordings/${id.split('/')[0]}.txt`, import.meta.url), 'utf8');
  return text
    .split(`\n## ${id}\n`)[1]
    .split('\n## ')[0]
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Every case of these checks, with its expectation. */
export async function launchesOf(checks) {
  const cases = [];
  for (const check of checks) {
    if (check.record) {
      for (const [input, expected] of recordedRows(check.id))
        cases.push({ ...(Array.isArray(input) ? filterInput(input) : input), ...expected });
    } else cases.push(...(check.table ?? (await stepsOf(check))));
  }
  return cases;
}

/** The first launch of a check that is written as steps. */
async function stepsOf(check) {
  const seen = [];
  const launch = async (args) => {
    seen.push({ args });
    throw new Error('seen');
  };
  await check.run({
    launch,
    program: () => ({ path: 'jq', args: [] }),
    case: (_, steps) => steps().catch(() => false),
  });
  return seen;
}
