import { posix } from 'node:path';
import type { CommandInput } from '../../model/command.js';
import type { Files, Text } from '../../model/files.js';
import type { Program } from '../../model/program.js';
import { printfCommand, shellJoin, shellQuote } from '../../system/text/shell.js';
import { expandEntry } from '../../system/workspace/files.js';

type Runnable = Pick<Program, 'path' | 'args'>;

export function commandLine(
  program: Runnable,
  { args, env = {}, stdin }: { args: string[]; env?: Record<string, string>; stdin?: Text | Uint8Array },
): string {
  const assignments = Object.entries(env).map(([name, value]) => `${name}=${shellQuote(value)} `);
  const command = assignments.join('') + shellJoin([program.path, ...program.args, ...args]);
  return stdin === undefined ? command : `${printfCommand(stdin)} | ${command}`;
}

function pathWord(name: string): string {
  if (name === '~' || name.startsWith('~/')) return `"$HOME"/${shellQuote(name.slice(2))}`;
  return shellQuote(name.startsWith('-') ? `./${name}` : name);
}

/** Commands that make these files. */
export function fileCommands(files: Files): string[] {
  const entries = Object.entries(files).map(([name, entry]) => [name, expandEntry(entry)] as const);
  const folders = new Set(entries.map(([name, entry]) => ('directory' in entry ? name : posix.dirname(name))));
  folders.delete('.');
  folders.delete('~');
  const commands = folders.size > 0 ? [`mkdir -p ${[...folders].map(pathWord).join(' ')}`] : [];
  for (const [name, entry] of entries) {
    if ('symlink' in entry) commands.push(`ln -s -- ${shellQuote(entry.symlink)} ${pathWord(name)}`);
    if (!('content' in entry)) continue;
    commands.push(`${printfCommand(entry.content)} > ${pathWord(name)}`);
    if (entry.mode !== undefined) commands.push(`chmod ${entry.mode.toString(8)} ${pathWord(name)}`);
    if (entry.modified !== undefined) {
      commands.push(`touch -d ${new Date(entry.modified * 1000).toISOString()} ${pathWord(name)}`);
    }
  }
  return commands;
}

type Launched = CommandInput & { program: Runnable };

/** An earlier launch, for what it leaves behind. */
function quietly({ program, cwd, ...input }: Launched): string {
  const command = `${cwd === undefined ? '' : `cd ${pathWord(cwd)} && `}${commandLine(program, input)}`;
  return `(${command} || true) </dev/null >/dev/null 2>&1`;
}

/**
 * A whole shell command that shows the last of these launches. With files or earlier launches, it works in a subshell
 * and a new folder, with a new HOME. `prepare` runs once the first files are written.
 */
export function reproOfLaunches(launches: Launched[], shared: Files = {}, prepare: string[] = []): string {
  const last = launches.at(-1);
  if (!last) return '';
  const { program, cwd, collect = [], stdin } = last;
  const steps = launches.flatMap((launch, index) => [
    ...(index === 0 ? [...fileCommands({ ...shared, ...launch.files }), ...prepare] : fileCommands(launch.files ?? {})),
    ...(index === launches.length - 1 ? [] : [quietly(launch)]),
  ]);
  if (cwd !== undefined) steps.push(`cd ${pathWord(cwd)}`);
  const command = commandLine(program, last) + (stdin === undefined ? ' </dev/null' : '');
  if (steps.length === 0 && collect.length === 0) return command;
  const start = ['export HOME="$(mktemp -d)"', 'cd "$(mktemp -d)"'];
  const back = cwd === undefined ? '' : 'cd "$OLDPWD"; ';
  const inspect = collect.length === 0 ? '' : `; code=$?; ${back}cat ${collect.map(pathWord).join(' ')}; exit $code`;
  return `(${[...start, ...steps, command].join(' && ')}${inspect})`;
}

/** A whole shell command for one launch, for a check that is a function. */
export function reproOf(program: Pick<Program, 'path' | 'args'>, input: CommandInput, prepare: string[] = []): string {
  return reproOfLaunches([{ ...input, program }], {}, prepare);
}
