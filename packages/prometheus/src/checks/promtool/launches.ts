import { commandDriver, recorded, type Check, type CommandInput, type Outcome } from '@recipkg-tests/core';

/** The subcommand, the flags, and the functions that templates call. */
function uses({ args, files = {} }: CommandInput): string[] {
  const actions = JSON.stringify(files).match(/\{\{.*?\}\}/g) ?? [];
  const called = actions.flatMap((action) => action.match(/(?<![\w.$"])[a-z]\w+/g) ?? []);
  const flags = args.filter((word) => word.startsWith('--')).map((flag) => flag.replace(/=.*/, ''));
  return [`promtool ${args.slice(0, 2).join(' ')}`, ...flags, ...new Set(called.map((name) => `template ${name}`))];
}

/** Scripts go by the status, and by which stream has something to say. */
function withoutWords(outcome: Outcome): Outcome {
  return { ...outcome, stdout: outcome.stdout === '' ? '' : '(some text)\n' };
}

/** Recorded launches of promtool. With `wording`, what it prints is compared too. */
export function launches(id: string, generate: () => CommandInput[], { wording = false } = {}): Check {
  const driver = commandDriver({
    program: 'promtool',
    uses,
    ...(wording ? { exactStderr: true } : { normalize: withoutWords }),
  });
  return recorded(id, driver, generate, { tags: wording ? ['wording'] : [] });
}
