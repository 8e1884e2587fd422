import { splitCommand } from '@recipkg-tests/core';

/** One launch of a job. */
export interface Step {
  tool: 'ffmpeg' | 'ffprobe';
  args: string[];
  env?: Record<string, string>;
  /** The file that is piped in. */
  from?: string;
  /** The file that stdout is saved as. */
  to?: string;
}

/**
 * A job reads as a shell line: steps joined by `&&`, each with an optional `< FILE` and `> FILE`. A step is ffmpeg's
 * arguments unless it starts with `ffprobe`. It gets `-v error` unless it starts with `loud` or sets a level itself.
 * It may start with `NAME=value`. A comment at the end names inputs that the program finds by itself.
 */
export function stepsOf(job: string): Step[] {
  return job
    .replace(/ # [\w. ]+$/, '')
    .split(' && ')
    .map((text) => {
      const words = splitCommand(text);
      const take = (word: string, count: number): string | undefined =>
        words.includes(word) ? words.splice(words.indexOf(word), count).at(-1) : undefined;
      const [, name, value = ''] = /^([A-Z_]+)=(.*)/.exec(words[0] ?? '') ?? [];
      if (name) words.shift();
      const tool = take('ffprobe', 1) ? 'ffprobe' : 'ffmpeg';
      const [from, to] = [take('<', 2), take('>', 2)];
      const loud = take('loud', 1) !== undefined || words.includes('-v') || words.includes('-loglevel');
      return {
        tool,
        args: loud ? words : ['-v', 'error', ...words],
        env: name ? { [name]: value } : undefined,
        from,
        to,
      };
    });
}
