// The lines of a repro that launch a program, and that start and stop a server.
import { commandLine } from '../drivers/command/repro.js';
import type { Workspace } from '../model/files.js';
import type { LaunchOptions } from '../model/launch.js';
import type { Program } from '../model/program.js';
import { printfCommand, shellJoin, shellQuote } from '../system/text/shell.js';
import { cleanEnvironment } from './environment.js';

type Inherited = Record<string, string>;

/** A launch in its own folder and with the clean environment of a run, whatever the reader's shell has set. */
export function placedCommand(
  program: Program,
  launch: LaunchOptions & { args: string[]; workspace: Workspace },
  inherited: Inherited,
): string {
  const { PATH, ...env } = {
    ...cleanEnvironment(program, launch.workspace, { ...inherited, PATH: '' }),
    ...launch.env,
  };
  const path = `PATH=${PATH ? shellQuote(PATH) : ''}${launch.env?.PATH === undefined ? '"$PATH"' : ''}`;
  const assignments = Object.entries(env).map(([name, value]) => `${name}=${shellQuote(value)}`);
  const command = ['env -i', path, ...assignments, shellJoin([program.path, ...program.args, ...launch.args])].join(
    ' ',
  );
  const starter = launch.unprivileged ? `unprivileged ${shellQuote(launch.workspace.root)}` : 'exec';
  return `(cd ${shellQuote(launch.cwd ?? launch.workspace.directory)} && ${starter} ${command})`;
}

/** A launch that names no place of its own stays one plain line. */
export function launchCommand(
  program: Program,
  args: string[],
  options: LaunchOptions,
  workspace: Workspace,
  inherited: Inherited,
): string {
  const { unprivileged, stdin, savesAs } = options;
  const placed = (): string => {
    const command = placedCommand(program, { ...options, args, workspace }, inherited);
    return stdin === undefined ? `${command} </dev/null` : `${printfCommand(stdin)} | ${command}`;
  };
  const command = unprivileged || options.workspace ? placed() : commandLine(program, { ...options, args });
  return savesAs === undefined ? command : `${savesAs}=$( ${command}); echo "$${savesAs}"`;
}

function variableOf(service: string): string {
  return service.replace(/^the /, '').replace(/\W|^(?=\d)/g, '_');
}

/** Starts a server in the background, and waits until `ready` succeeds. */
export function startCommands(service: string, command: string, ready: string[]): string[] {
  return [`${command} </dev/null >>"$root/log" 2>&1 &`, awaitCommand(service, ready)];
}

function awaitCommand(service: string, ready: string[]): string {
  return `${variableOf(service)}=$!; await ${shellJoin([service, ...ready])}`;
}

/** Starts a program in place of a server that the run held in its own process. What it prints is shown. */
export function standInCommands(name: string, command: string[], readyUrl: string): string[] {
  return [
    `${shellJoin(command)} </dev/null 2>>"$root/log" &`,
    awaitCommand(name, ['curl', '--noproxy', '*', readyUrl]),
  ];
}

export function stopCommand(service: string, signal: NodeJS.Signals): string {
  const pid = `$${variableOf(service)}`;
  // SIGKILL gives a server no chance to end its children.
  const whom = signal === 'SIGKILL' ? `$(family ${pid})` : pid;
  return `kill -${signal.slice(3)} ${whom}; wait ${pid}; echo ${shellQuote(service)} "ended with status $?"`;
}
