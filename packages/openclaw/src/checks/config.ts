import { check, expectExit, expectThat, topic, type LaunchResult } from '@recipkg-tests/core';
import { cli, idleInstance } from '../cli.js';
import { runArguments } from '../gateway.js';
import { writeConfig } from '../instance.js';

const UNKNOWN_KEY = 'noSuchSetting';
const extraConfig = { [UNKNOWN_KEY]: true };
const EX_CONFIG = 78;

function expectRefusal(result: LaunchResult, status: number, what: string): void {
  const said = expectExit(result, status, what) + result.stderr.toString();
  expectThat(said.includes(UNKNOWN_KEY), `output that names ${UNKNOWN_KEY}`, said);
}

export default topic('config', [
  check('validate-tells-an-unknown-key-from-a-good-file', async (context) => {
    const good = await idleInstance(context);
    expectExit(await cli(context, good, ['config', 'validate']), 0, 'config validate on a good file');
    const bad = { ...good, extraConfig };
    writeConfig(context, bad);
    expectRefusal(await cli(context, bad, ['config', 'validate']), 1, 'config validate on an unknown key');
  }),
  check('gateway-exits-78-on-an-unknown-key', async (context) => {
    const bad = await idleInstance(context, extraConfig);
    expectRefusal(await cli(context, bad, runArguments(bad.port), bad.settings.startMs), EX_CONFIG, 'gateway run');
  }),
]);
