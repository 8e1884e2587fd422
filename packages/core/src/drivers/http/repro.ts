import type { HttpStep } from '../../model/http.js';
import { withVariables } from '../../system/text/shell-variables.js';
import { randomHexCommand, shellQuote, waitCommand } from '../../system/text/shell.js';
import { wireOf, type Address } from './request.js';
import { curlCommand } from './wire.js';

/** Stands for a variable until the command is quoted. */
const MARKED = /@@\w+@@/g;

/** The values of a conversation, as its repro treats them. */
export interface ReproValues {
  /** Written as they are: what the server gave. */
  fixed: ReadonlyMap<string, string>;
  /** Made afresh, with this suffix. */
  generated: string[];
  /** Saved from a reply as something other than a string, so that JSON holds them without quotes. */
  bare: ReadonlySet<string>;
}

/** A prefix keeps a value's variable apart from the shell's and the script's own. */
function variableFor(name: string): string {
  return ['run', 'password'].includes(name) ? name : `the_${name}`;
}

function commandFor(address: Address, step: HttpStep, values: ReproValues, flags: string[]): string {
  const mark = (name: string): string =>
    values.fixed.get(name) ?? (values.generated.includes(name) ? `${name}-@@run@@` : `@@${name}@@`);
  const wire = wireOf(address, step, mark);
  if (step.json !== undefined && typeof wire.body === 'string')
    wire.body = wire.body.replace(/"(@@(\w+)@@)"/g, (all, inner: string, name: string) =>
      values.bare.has(name) ? inner : all,
    );
  return withVariables(curlCommand(wire, flags), MARKED, (marked) => ({ variable: variableFor(marked.slice(2, -2)) }));
}

function pollCommand({ until }: HttpStep, command: (flags: string[]) => string): string[] {
  if (!until) return [];
  const holds =
    'status' in until
      ? `[ "$(${command(['-o', '/dev/null', '-w', '%{http_code}'])})" = ${until.status} ]`
      : `reply=$(${command([])}) && [ "$(field ${shellQuote(until.field)} 2>/dev/null)" = ${shellQuote(String(until.is))} ]`;
  return [waitCommand(holds)];
}

/** Commands that send these steps to a running server, with users and tokens of their own, and show the last reply. */
export function conversationCommands(address: Address, steps: HttpStep[], values: ReproValues): string[] {
  const lines = steps.flatMap((step, index) => {
    const command = (flags: string[]): string => commandFor(address, step, values, flags);
    const saves = Object.entries(step.save ?? {}).map(
      ([name, path]) => `${variableFor(name)}=$(field ${shellQuote(path)})`,
    );
    const sends = index === steps.length - 1 ? command(['-i']) : [`reply=$(${command([])})`, ...saves].join('; ');
    return [...(step.nextSecond ? ['sleep 1'] : []), ...pollCommand(step, command), sends];
  });
  const fresh = { run: `r$(${randomHexCommand(4)})`, password: `$(${randomHexCommand(16)})` };
  const used = Object.entries(fresh).filter(([name]) =>
    lines.some((line) => new RegExp(`\\$\\{?${name}\\b`).test(line)),
  );
  return [...used.map(([name, value]) => `${name}=${value}`), ...lines];
}
