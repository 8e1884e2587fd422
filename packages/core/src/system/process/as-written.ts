// A server's command that holds {port} is started as the user wrote it, with no arguments of ours.
import type { Program } from '../../model/program.js';
import type { ServiceAddress } from '../../model/service.js';

/** A shell's `${dir}` is not ours to fill. */
const PLACEHOLDER = /(?<!\$)\{(port|dir)\}/gi;

export function placeholdersIn(args: string[]): string[] {
  return [...new Set(args.flatMap((argument) => argument.match(PLACEHOLDER) ?? []))];
}

/** The program with one server's port and folder in its arguments. */
export function filledIn(program: Program, { port, workspace }: ServiceAddress): Program {
  const fill = (_: string, name: string): string => (name === 'port' ? String(port) : workspace.directory);
  return { ...program, args: program.args.map((argument) => argument.replace(PLACEHOLDER, fill)), asWritten: false };
}

export function lacksArguments(what: string): string {
  return `it needs ${what}, and a command with {port} is started as written. Give the program alone to run it`;
}
