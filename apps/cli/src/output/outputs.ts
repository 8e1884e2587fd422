import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError, type Report } from '@recipkg-tests/core';
import { messageOf } from '@recipkg-tests/core/runner';
import type { Command } from 'commander';
import { screenOn, type Screen } from '../terminal/screen.js';
import { prepareDestination, writeDestination } from './destination.js';

type Render = (report: Report) => string;

/** A reporter is loaded only when it is used. */
const REPORTERS = {
  json: (): Promise<Render> => Promise.resolve((report) => `${JSON.stringify(report, null, 2)}\n`),
  junit: async (): Promise<Render> => (await import('./junit.js')).junitReport,
  markdown: async (): Promise<Render> => (await import('./markdown.js')).markdownReport,
  html: async (): Promise<Render> => (await import('./html/page.js')).htmlReport,
  cases: async (): Promise<Render> => (await import('./cases.js')).casesReport,
};

type Format = keyof typeof REPORTERS;
export type OutputFlags = Partial<Record<Format, string>>;

export function withOutputFlags(command: Command): Command {
  return command
    .option('--json <file>', 'write the report as JSON; for each format, - is stdout')
    .option('--junit <file>', 'write it as JUnit XML')
    .option('--markdown <file>', 'write it as Markdown')
    .option('--html <file>', 'write it as one self-contained page');
}

function identityOf(path: string): string {
  try {
    return path === '-' ? path : realpathSync(path);
  } catch {
    return resolve(path);
  }
}

/** The reports that the user asked for. */
export class Outputs {
  /** Moves to stderr when a report takes stdout. */
  readonly screen: Screen;
  readonly #wanted: [Format, string][];

  /** Refuses a path that cannot be written, that is given twice, or that is one of the files in `inputs`. */
  constructor(flags: OutputFlags, inputs: string[]) {
    const formats = Object.keys(REPORTERS) as Format[];
    this.#wanted = formats.flatMap((format) => (flags[format] === undefined ? [] : [[format, flags[format]]]));
    const taken = new Map(inputs.map((path) => [identityOf(path), 'a file that is being read']));
    for (const [format, path] of this.#wanted) {
      const other = taken.get(identityOf(path));
      if (other !== undefined)
        throw new UsageError(`--${format} ${path} would overwrite ${other}. Choose another path.`);
      if (path !== '/dev/null') taken.set(identityOf(path), `the report of --${format}`);
      prepareDestination(`--${format}`, path);
    }
    this.screen = screenOn(taken.has('-') ? process.stderr : process.stdout);
  }

  /** One that fails does not cost the others. */
  async write(report: Report): Promise<void> {
    const problems: string[] = [];
    for (const [format, path] of this.#wanted) {
      try {
        writeDestination(`--${format}`, path, (await REPORTERS[format]())(report));
      } catch (error) {
        problems.push(messageOf(error));
      }
    }
    if (problems.length > 0) throw new UsageError(problems.join('\n'));
  }
}
