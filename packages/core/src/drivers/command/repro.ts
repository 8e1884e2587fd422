import { posix } from 'node:path';
import type { CommandInput, CommandOptions, Launch } from '../../model/command.js';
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

type Launched = Omit<Launch, 'program'> & { program: Runnable };

interface Setting extends Pick<CommandOptions, 'files' | 'view'> {
  /** Commands that run once the first files are written. */
  prepare?: string[];
}

function redirected({ program, stdinFile, stdoutFile, ...input }: Launched): string {
  const line = commandLine(program, input);
  const fed =
    stdinFile === undefined
      ? line + (input.stdin === undefined ? ' </dev/null' : '')
      : `cat ${pathWord(stdinFile)} | ${line}`;
  return stdoutFile === undefined ? fed : `${fed} > ${pathWord(stdoutFile)}`;
}

/** An earlier launch, for what it leaves behind. */
function quietly(launch: Launched): string {
  const cd = launch.cwd === undefined ? '' : `cd ${pathWord(launch.cwd)} && `;
  return `(${cd}${redirected(launch)} || true) >/dev/null 2>&1`;
}

/** Shows the files that the launch was to leave, and ends with its status. */
function inspection({ collect = [], cwd }: Launched, view: Setting['view']): string {
  const commands = collect.flatMap((name) => {
    const words = view?.(name);
    return view ? (words ? shellJoin(words) : []) : `cat ${pathWord(name)}`;
  });
  if (commands.length === 0) return '';
  return `; ${['code=$?', ...(cwd === undefined ? [] : ['cd "$OLDPWD"']), ...commands, 'exit $code'].join('; ')}`;
}

/**
 * A whole shell command that shows the last of these launches. With files or earlier launches, it works in a subshell
 * and a new folder, with a new HOME.
 */
export function reproOfLaunches(launches: Launched[], { files, prepare = [], view }: Setting = {}): string {
  const last = launches.at(-1);
  if (!last) return '';
  const steps = launches.flatMap((launch, index) => [
    ...(index === 0 ? [...fileCommands({ ...files, ...launch.files }), ...prepare] : fileCommands(launch.files ?? {})),
    ...(index === launches.length - 1 ? [] : [quietly(launch)]),
  ]);
  if (last.cwd !== undefined) steps.push(`cd ${pathWord(last.cwd)}`);
  const writes = last.collect !== undefined || last.stdoutFile !== undefined;
  if (steps.length === 0 && !writes) return redirected(last);
  const start = ['export HOME="$(mktemp -d)"', 'cd "$(mktemp -d)"'];
  return `(${[...start, ...steps, redirected(last)].join(' && ')}${inspection(last, view)})`;
}

/** A whole shell command for one launch, for a check that is a function. */
export function reproOf(program: Runnable, input: CommandInput, prepare: string[] = []): string {
  return reproOfLaunches([{ ...input, program }], { prepare });
}
