import picocolors from 'picocolors';

export type Colours = ReturnType<typeof picocolors.createColors>;

export interface Screen {
  colours: Colours;
  print: (...lines: string[]) => void;
}

export function screenOn(stream: NodeJS.WriteStream): Screen {
  const { NO_COLOR, FORCE_COLOR = '0', TERM } = process.env;
  const coloured = !NO_COLOR && (FORCE_COLOR !== '0' || (stream.isTTY && TERM !== 'dumb'));
  return { colours: picocolors.createColors(coloured), print: (...lines) => stream.write(`${lines.join('\n')}\n`) };
}

export function notice(message: string): void {
  process.stderr.write(`${message}\n`);
}
