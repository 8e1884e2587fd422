import { array, bulk, decode, encode, type Args } from './reply.js';

export function encodeRequest(args: Args): Buffer {
  return encode(array(args.map(bulk)));
}

/** Takes one whole frame. An inline command with quotes or control characters is left to the server to read. */
export function decodeRequest(frame: Buffer): Args | undefined {
  if (frame.toString('latin1', 0, 1) === '*') return (decode(frame).items ?? []).map(({ text }) => text ?? '');
  const line = frame.toString('latin1').replace(/\r?\n$/, '');
  return /["']|[^ -~]/.test(line) ? undefined : line.split(' ').filter((word) => word !== '');
}

/** The command's name, once the start of a frame shows it. */
export function peekName(start: Buffer): string | undefined {
  return /^\*\d+\r\n\$\d+\r\n(\w+)\r\n/.exec(start.toString('latin1', 0, 64))?.[1]?.toUpperCase();
}

export function word(args: Args, index: number): string {
  return args[index]?.toUpperCase() ?? '';
}

/** `command` is a name such as `GET` or `CLIENT LIST`. */
export function isCommand(args: Args, command: string): boolean {
  return command.split(' ').every((part, index) => word(args, index) === part);
}

/** The place of a keyword at or after `from`, or -1. */
export function findOption(args: Args, option: string, from: number): number {
  return args.findIndex((arg, index) => index >= from && arg.toUpperCase() === option);
}
