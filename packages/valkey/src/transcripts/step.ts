// A step is a command line, which may start with a connection's name and with notes: `B: (keep id) CLIENT ID`.
//
// Without a name, a step uses connection A. One note may say how it is played:
//
//   (script) COMMAND    a script runs the command and returns its reply; (script3) does so after `setresp(3)`
//   (send) COMMAND      sends it, and waits for nothing
//   (until TEXT) COMMAND   repeats it until the reply holds TEXT
//   (keep NAME) COMMAND    keeps the reply, for which the word `$NAME` then stands
//   (next)              reads what comes next, which may be the end of the connection
//   (pushes)            gives all the messages that have come unasked
//
// Any other note is a view, which picks from the reply what upstream promises: see views.ts.
import { commandName, splitLine } from '../resp/words.js';

export interface Note {
  name: string;
  args: string[];
}

export interface Step {
  connection: string;
  /** How it is played. Its name is `call` for a plain command. */
  way: Note;
  views: Note[];
  /** The line without the connection's name and the notes. */
  command: string;
}

const WAYS = new Set(['script', 'script3', 'send', 'until', 'keep', 'next', 'pushes']);
const CALL: Note = { name: 'call', args: [] };

export function parseStep(line: string): Step {
  const [start = '', connection = 'A', noted = ''] = /^(?:([A-Z]): )?((?:\([a-z][^)]*\) ?)*)/.exec(line) ?? [];
  if (start === '') return { connection, way: CALL, views: [], command: line };
  const notes = [...noted.matchAll(/\(([^)]*)\)/g)].map(([, inner = '']): Note => {
    const [name = '', ...args] = inner.split(' ');
    return { name, args };
  });
  const way = notes.find(({ name }) => WAYS.has(name)) ?? CALL;
  return { connection, way, views: notes.filter((note) => note !== way), command: line.slice(start.length) };
}

export function isKey(word: string): boolean {
  return word.startsWith('@');
}

export function isScripted({ way }: Step): boolean {
  return way.name.startsWith('script');
}

/** What goes to the server, before keys get their prefix. */
export function wordsOf(step: Step): string[] {
  const words = splitLine(step.command);
  if (!isScripted(step)) return words;
  const keys = [...new Set(words.filter(isKey))];
  const script = `${step.way.name === 'script3' ? 'redis.setresp(3) ' : ''}return redis.pcall(unpack(ARGV))`;
  return ['EVAL', script, String(keys.length), ...keys, ...words];
}

/** The command, its subcommand if it has such, and its options. */
export function usesOf(line: string, surface: ReadonlySet<string>): string[] {
  const step = parseStep(line);
  const [first, second = '', ...rest] = splitLine(step.command);
  if (first === undefined) return [];
  const name = commandName(step.command);
  const subcommand = `${name} ${second.toUpperCase()}`;
  const options = [second, ...rest]
    .filter((word) => /^[A-Z][A-Z_-]+$/.test(word))
    .map((word) => `${name} ${word}`)
    // The ID of CLIENT KILL ID is no use of CLIENT ID.
    .filter((option) => !surface.has(option));
  const around = isScripted(step) ? ['EVAL'] : [];
  return [...new Set([...(surface.has(subcommand) ? [subcommand] : []), name, ...options, ...around])];
}
