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

/** A whole shell command for one case. With files, it works in a subshell and a new folder, with a new HOME. */
export function reproOf(program: Runnable, input: CommandInput, prepare: string[] = []): string {
  const { files = {}, cwd, collect = [] } = input;
  const command = commandLine(program, input) + (input.stdin === undefined ? ' </dev/null' : '');
  const steps = [...fileCommands(files), ...prepare, ...(cwd === undefined ? [] : [`cd ${pathWord(cwd)}`])];
  if (steps.length === 0 && collect.length === 0) return command;
  const start = ['export HOME="$(mktemp -d)"', 'cd "$(mktemp -d)"'];
  const back = cwd === undefined ? '' : 'cd "$OLDPWD"; ';
  const inspect = collect.length === 0 ? '' : `; code=$?; ${back}cat ${collect.map(pathWord).join(' ')}; exit $code`;
  return `(${[...start, ...steps, command].join(' && ')}${inspect})`;
}
