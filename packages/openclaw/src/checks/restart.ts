import { check, expectEqual, topic } from '@recipkg-tests/core';
import { lifeEndedBy } from '../life.js';
import { survivalChecks } from '../survival-checks.js';

const SERVICE_RESTART = 1012;

const life = lifeEndedBy('stop');

export default topic('restart', [
  check('sigterm-ends-the-gateway-with-exit-0', async (context) => {
    const { ending } = await context.use(life.ended);
    expectEqual(ending, { status: 0, signal: null }, 'how it ended; SIGKILL follows when the timeout has passed');
  }),
  check('sigterm-is-announced-to-open-sockets', async (context) => {
    const { socket } = await context.use(life.ended);
    await socket.event('shutdown');
    expectEqual(await socket.client.closeCode(), SERVICE_RESTART, 'the close code');
  }),
  ...survivalChecks(life),
]);
