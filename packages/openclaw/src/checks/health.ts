import { check, expectEqual, expectShape, HttpClient, topic, z } from '@recipkg-tests/core';
import { cliCall, printed } from '../cli.js';
import { READY_PATH, sharedGateway } from '../gateway.js';

export default topic('health', [
  check('call-reports-ok-and-no-channels', async (context) => {
    const result = await cliCall(context, await context.use(sharedGateway), 'health');
    const schema = z.object({ ok: z.boolean(), channels: z.unknown() });
    const health = expectShape(printed(result, 0, 'gateway call health'), schema, 'the health report');
    expectEqual(health, { ok: true, channels: {} }, 'the health report');
  }),
  check('readyz-reports-ready-without-a-token', async (context) => {
    const { port, settings } = await context.use(sharedGateway);
    const reply = await new HttpClient(context, port, { timeoutMs: settings.cliMs }).get(READY_PATH);
    reply.expect(200).json(z.object({ ready: z.literal(true) }));
  }),
]);
