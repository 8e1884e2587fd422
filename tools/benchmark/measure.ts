import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Report } from '@recipkg-tests/core';
import { readReport } from '@recipkg-tests/core/runner';
import { scratchFolder, shellQuote } from '@recipkg-tests/core/testing';

export const BIN = fileURLToPath(new URL('../../apps/cli/dist/bin.js', import.meta.url));

export function median(values: number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)] ?? NaN;
}

/** The wall time of a command, which must exit with `status`. */
export function seconds(command: string, args: string[], status = 0): number {
  const log = join(scratchFolder(), 'output');
  const output = openSync(log, 'w');
  const started = performance.now();
  const result = spawnSync(command, args, { stdio: ['ignore', output, output] });
  closeSync(output);
  if (result.status !== status) {
    console.error(`${readFileSync(log, 'utf8')}\nThat run exited with ${String(result.status)}, so it has no time.`);
    process.exit(1);
  }
  return (performance.now() - started) / 1000;
}

/** The wall time and the peak memory of the CLI's own process. */
export function measureCli(args: string[], status = 0): { seconds: number; megabytes: number } {
  const file = join(scratchFolder(), 'peak');
  const hook = `import fs from 'node:fs';
    process.on('exit', () => fs.writeFileSync(${JSON.stringify(file)}, String(process.resourceUsage().maxRSS)));`;
  const time = seconds(
    process.execPath,
    [`--import=data:text/javascript,${encodeURIComponent(hook)}`, BIN, ...args],
    status,
  );
  return { seconds: time, megabytes: Number(readFileSync(file, 'utf8')) / 1024 };
}

export interface MeasuredRun {
  seconds: number;
  megabytes: number;
  launches: number;
  summary: Report['summary'];
}

/** One `run`, with what its report counted. */
export function measureRun(args: string[], status = 0): MeasuredRun {
  const file = join(scratchFolder(), 'report.json');
  const cost = measureCli(['run', ...args, '--json', file], status);
  const { targets, summary } = readReport(file);
  return { ...cost, launches: targets[0]?.launches ?? 0, summary };
}

/** How long a jq needs only to start so many times, on every core. */
export function bareLaunchSeconds(program: string, launches: number): number {
  const xargs = `xargs -P ${availableParallelism()} -n 1 ${shellQuote(program)} -n`;
  return seconds('sh', ['-c', `yes . | head -n ${launches} | ${xargs}`]);
}

export function say(label: string, value: string): void {
  console.log(`${label.padEnd(44)}${value}`);
}
