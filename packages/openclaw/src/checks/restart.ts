import { check, expectEqual, topic } from '@recipkg-tests/core';
import { restarted, resumedAfterRestart, stopped } from '../life.js';
import { survivalChecks } from '../survival-checks.js';

const SERVICE_RESTART = 1012;

export default topic('restart', [
  check('sigterm-ends-the-gateway-with-exit-0', async (context) => {
    const { gateway, ending } = await context.use(stopped);
    const what = `how it ended; SIGKILL follows after ${gateway.settings.stopMs / 1000} s`;
    expectEqual(ending, { status: 0, signal: null }, what);
  }),
  check('sigterm-is-announced-to-open-sockets', async (context) => {
    const { socket } = await context.use(stopped);
    await socket.waitFor('a shutdown event on a WebSocket that was open', ({ event }) => event === 'shutdown');
    expectEqual(await socket.closeCode(), SERVICE_RESTART, 'the close code');
  }),
  ...survivalChecks(restarted, resumedAfterRestart),
]);
