import { isatty } from 'node:tty';
import picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;

export interface Screen {
  colours: Colours;
  print: (...lines: string[]) => void;
}

export function screenOn(stream: NodeJS.WriteStream & { fd: number }): Screen {
  const { NO_COLOR, FORCE_COLOR = '0', TERM } = process.env;
  // Not isTTY: off a terminal that is undefined, which lets picocolors guess, and in CI it guesses yes.
  const coloured = !NO_COLOR && (FORCE_COLOR !== '0' || (TERM !== 'dumb' && isatty(stream.fd)));
  return { colours: picocolors.createColors(coloured), print: (...lines) => stream.write(`${lines.join('\n')}\n`) };
}

export function notice(message: string): void {
  process.stderr.write(`${message}\n`);
}
