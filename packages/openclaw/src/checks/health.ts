import { check, expectEqual, expectShape, HttpClient, topic, z, type Scope } from '@recipkg-tests/core';
import { cliCall, printed } from '../cli.js';
import { READY_PATH, sharedGateway } from '../gateway.js';
import { settingsOf } from '../settings.js';

/** A rebuild need not have the endpoint. The pin is known to. */
function unlessOffered(scope: Scope): string | undefined {
  if (scope.program().source === 'pin' || settingsOf(scope).readyPath === READY_PATH) return undefined;
  return `${READY_PATH} is optional. Set RECIPKG_TEST_OPENCLAW_READY_PATH=${READY_PATH} to check it`;
}

export default topic('health', [
  check('call-reports-ok-and-no-channels', async (context) => {
    const result = await cliCall(context, await context.use(sharedGateway), 'health');
    const schema = z.object({ ok: z.boolean(), channels: z.unknown() });
    const health = expectShape(printed(result, 0, 'gateway call health'), schema, 'the health report');
    expectEqual(health, { ok: true, channels: {} }, 'the health report');
  }),
  check(
    'readyz-reports-ready-without-a-token',
    async (context) => {
      const { port, settings } = await context.use(sharedGateway);
      const reply = await new HttpClient(context, port, { timeoutMs: settings.cliMs }).get(READY_PATH);
      reply.expect(200, { ready: true });
    },
    { skipIf: unlessOffered },
  ),
]);
