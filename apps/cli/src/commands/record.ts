import { shellQuote } from '@recipkg-tests/core';
import { plural, recordTarget } from '@recipkg-tests/core/runner';
import { positiveInteger, repeatable, type AddCommand } from '../options.js';
import { loadTargets } from '../targets.js';
import { notice, screenOn } from '../terminal/screen.js';

interface RecordFlags {
  check?: boolean;
  topic?: string[];
  jobs?: number;
}

async function record(name: string, { check, topic, jobs }: RecordFlags): Promise<number> {
  const { print } = screenOn(process.stdout);
  for (const target of await loadTargets([name])) {
    const { cases, changed } = await recordTarget(target, { check, topics: topic, jobs, onNotice: notice });
    for (const id of changed) print(`${check ? 'differs' : 'rewritten'}: ${id}`);
    if (check && changed.length > 0) {
      print(
        `The recordings are not what upstream does. Run "recipkg-tests record ${shellQuote(name)}", and review the change.`,
      );
      return 1;
    }
    print(
      `${target.id}: ${plural(cases, 'recorded case')} ${changed.length > 0 ? 'written from' : 'agree with'} upstream.`,
    );
  }
  return 0;
}

export const addRecord: AddCommand = (program, exit) => {
  program
    .command('record')
    .description(
      "rewrite the recordings by running upstream: the pinned build, or else what the target's variable names",
    )
    .argument('<target>')
    .option('--check', 'only compare; exit 1 if they differ')
    .option('--topic <name>', 'only this topic (repeatable)', repeatable)
    .option('--jobs <n>', 'checks to record at once', positiveInteger)
    .addHelpText(
      'after',
      '\nExamples:\n  recipkg-tests record jq --check\n  RECIPKG_TEST_SORT=/usr/bin/sort recipkg-tests record ./sort.mjs',
    )
    .action(async (name: string, flags: RecordFlags) => exit(await record(name, flags)));
};
