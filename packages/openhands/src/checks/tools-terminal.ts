import { stripVTControlCharacters } from 'node:util';
import { check, eventually, expectFields, placeFiles, readOutput, topic, z, type Scope } from '@recipkg-tests/core';
import { observationSchema, textOf } from '../events.js';
import { makeFolder } from '../files.js';
import { Remote, toolsDriver } from '../python/driver.js';

const resultSchema = observationSchema.extend({ exit_code: z.int().nullable() });

interface Result {
  exit_code: number | null;
  is_error: boolean;
  output: string;
}

type Execute = (command: string, timeout?: number) => Promise<Result>;

/** Upstream gives Bash one second to start. If it takes longer, a result can be that of an earlier prompt. */
async function catchUp(scope: Scope, execute: Execute): Promise<void> {
  await execute(': > started');
  await eventually(scope, 'the file that the first command makes', () => readOutput(scope.workspace, 'started'));
  let round = 0;
  const echo = (): Promise<Result> => execute(`echo round ${++round}`);
  await eventually(scope, 'the output of an echo', echo, ({ output }) => output === `round ${round}`);
}

async function openTerminal(scope: Scope): Promise<Execute> {
  const remote = await Remote.in(scope, toolsDriver);
  const options = { working_dir: makeFolder(scope), shell_path: scope.program('bash').path };
  await remote.call('open_terminal', options, z.null());
  const execute: Execute = async (command, timeout) => {
    const seen = await remote.call('execute', { action: { command, timeout } }, resultSchema);
    // Bash 5.1 and later switch bracketed paste off and on around each command, and upstream leaves that in.
    const output = stripVTControlCharacters(textOf(seen)).trim();
    return { exit_code: seen.exit_code, is_error: seen.is_error, output };
  };
  await catchUp(scope, execute);
  return execute;
}

const printed = (output: string | RegExp): object => ({ exit_code: 0, is_error: false, output });

export default topic(
  'tools-terminal',
  [
    check('starts-in-the-workspace', async (context) => {
      const execute = await openTerminal(context);
      expectFields(await execute('pwd'), printed(context.workspace.directory), 'the result of pwd');
    }),
    check('a-variable-persists-between-calls', async (context) => {
      const execute = await openTerminal(context);
      await execute('export TIDE=ebb');
      expectFields(await execute('echo "<$TIDE>"'), printed('<ebb>'), 'the result of the second call');
    }),
    check('the-directory-persists-between-calls', async (context) => {
      const execute = await openTerminal(context);
      const inner = makeFolder(context, 'inner');
      await execute('cd inner');
      expectFields(await execute('pwd'), printed(inner), 'the result of the second call');
    }),
    check('a-failing-command-is-not-a-tool-error', async (context) => {
      const execute = await openTerminal(context);
      expectFields(await execute('false'), { exit_code: 1, is_error: false }, 'the result of false');
      expectFields(await execute('(exit 42)'), { exit_code: 42, is_error: false }, 'the result of exit 42');
    }),
    check('a-command-that-times-out-can-be-collected', async (context) => {
      const execute = await openTerminal(context);
      const waiting = await execute('until [ -e gate ]; do sleep 0.1; done; echo "through $((6 * 7))"', 1);
      expectFields(waiting, { exit_code: -1, is_error: false }, 'the result at the timeout');
      placeFiles(context, { gate: '' });
      expectFields(await execute(''), printed(/through 42/), 'the result of an empty command');
    }),
    check('a-json-array-is-refused-as-a-command', async (context) => {
      const execute = await openTerminal(context);
      expectFields(await execute('["echo", "hello"]'), { exit_code: null, is_error: true }, 'the result');
    }),
  ],
  { needs: ['tools', 'bash'] },
);
