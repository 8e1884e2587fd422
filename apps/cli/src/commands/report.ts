import { readReport } from '@recipkg-tests/core';
import { combineReports, exitCodeOf, isOn } from '@recipkg-tests/core/runner';
import type { AddCommand } from '../options.js';
import { Outputs, withOutputFlags, type OutputFlags } from '../output/outputs.js';
import { printHeader, printResults } from '../terminal/results.js';
import { printSideBySide } from '../terminal/side-by-side.js';

const HELP = `
Examples:
  recipkg-tests report shard-*.json --json whole.json --junit junit.xml
  recipkg-tests report mine.json jaq.json --html side-by-side.html

For one run, or its shards, it exits as that run would. For candidates side by side it exits 0.`;

async function report(paths: string[], flags: OutputFlags & { skips: boolean }): Promise<number> {
  const noSkips = !flags.skips || isOn(process.env, 'RECIPKG_TEST_NO_SKIPS');
  const parts = paths.map((path) => ({ path, report: readReport(path) }));
  const combined = { ...combineReports(parts), named: parts.every(({ report }) => report.named) };
  const outputs = new Outputs(flags, paths);
  await outputs.write(combined);
  const { targets, platform } = combined;
  if (targets.some(({ label }) => label !== undefined)) {
    printSideBySide(outputs.screen, combined);
    return 0;
  }
  for (const target of targets) printHeader(outputs.screen, { ...target, warnings: [] }, target.platform ?? platform);
  printResults(outputs.screen, combined, { reportPath: flags.json ?? (paths.length === 1 ? paths[0] : undefined) });
  return exitCodeOf(combined, { noSkips, named: combined.named });
}

export const addReport: AddCommand = (program, exit) => {
  const command = program
    .command('report')
    .description('merge shards, set candidates side by side, or write a JSON report in another format')
    .argument('<report...>')
    .option('--no-skips', 'exit 3 if any check is skipped');
  withOutputFlags(command)
    .addHelpText('after', HELP)
    .action(async (paths: string[], flags: OutputFlags & { skips: boolean }) => exit(await report(paths, flags)));
};
