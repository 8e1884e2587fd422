// What the user gave for a program: a command, a command to start as written, or the URL of a running server.
import type { Program, ProgramSpec } from '../../model/program.js';
import type { Target } from '../../model/target.js';
import { UsageError } from '../../system/errors.js';
import { placeholdersIn } from '../../system/process/as-written.js';
import { resolveCommand, type Command } from '../../system/process/command.js';
import { surroundings, type Surroundings } from '../../system/surroundings.js';
import { withoutPassword } from '../../system/text/url.js';

export function programOf(name: string, spec: ProgramSpec, source: Program['source'], command: Command): Program {
  return { name, role: spec.helper ? 'helper' : 'candidate', source, ...command, binFolders: [], version: '' };
}

function refuseUrl(target: Target, text: string, origin: string): void {
  if (!/^\s*[a-z][a-z\d+.-]*:\/\//i.test(text)) return;
  const shown = withoutPassword(text.trim());
  const remedy =
    target.connect && !/reference/i.test(origin)
      ? `For a server that is already running, pass --connect ${shown}`
      : 'Give the command that starts the program';
  throw new UsageError(`${origin} takes a command, and ${shown} is a URL. ${remedy}`);
}

function isAsWritten(name: string, spec: ProgramSpec, args: string[], origin: string): boolean {
  const found = placeholdersIn(args);
  if (found.length === 0) return false;
  const holds = `${origin} holds ${found.join(' and ')}`;
  if (!spec.asWritten) {
    throw new UsageError(
      `${holds}, but ${name} cannot be started as written: its checks must give it arguments of their own. Give the program alone.`,
    );
  }
  if (found.some((one) => one !== one.toLowerCase()))
    throw new UsageError(`${holds}. Write {port} and {dir} in lower case.`);
  if (!found.includes('{port}'))
    throw new UsageError(`${holds} but no {port}, so the checks could not find the server. Add {port} to it.`);
  return true;
}

/** `origin` is the flag or the variable that gave the command. */
export function fromCommand(target: Target, name: string, text: string, origin: string, at: Surroundings): Program {
  const spec = target.programs[name] ?? {};
  const { env, cwd } = surroundings(at);
  refuseUrl(target, text, origin);
  const command = resolveCommand(text, origin, env, cwd);
  const program = programOf(name, spec, origin.startsWith('--') ? 'flag' : 'variable', command);
  return isAsWritten(name, spec, command.args, origin) ? { ...program, asWritten: true } : program;
}

/** The target's first program, as a server that is already running. */
export function fromUrl(target: Target, url: string): Program {
  const [name = '', spec = {}] = Object.entries(target.programs)[0] ?? [];
  if (!target.connect) {
    throw new UsageError(
      `--connect does not work for ${target.id}: its checks start the program themselves. Give its command with --candidate.`,
    );
  }
  return { ...programOf(name, spec, 'flag', { path: withoutPassword(url), args: [] }), url };
}
