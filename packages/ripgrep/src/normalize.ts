import { z, type CommandInput, type Outcome } from '@recipkg-tests/core';

const elapsedSchema = z.strictObject({ secs: z.int(), nanos: z.int(), human: z.string().regex(/^\d+\.\d+s$/) });

function steadyValue(key: string, value: unknown): unknown {
  if (key.startsWith('elapsed') && elapsedSchema.safeParse(value).success) return '<time>';
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)));
}

function steadyJson(line: string): string {
  try {
    return JSON.stringify(JSON.parse(line), steadyValue);
  } catch {
    return line;
  }
}

/** Masks times, and sorts the keys of JSON messages. */
export function steady(outcome: Outcome, { args }: CommandInput): Outcome {
  if (typeof outcome.stdout !== 'string') return outcome;
  const stdout = outcome.stdout
    .replace(/^\d+\.\d{6} seconds/gm, '<time> seconds')
    // A hyperlink escapes any odd character in the workspace's path, which then is not recognised as <cwd>.
    .replace(/(\]8;;[\w+]+:\/\/[\w.]*)\/[^\\]*?\/\d+\/work(?=\/)/g, '$1<cwd>');
  return { ...outcome, stdout: args.includes('--json') ? stdout.replace(/^\{[^\n]*/gm, steadyJson) : stdout };
}
