import { once } from 'node:events';
import { connect } from 'node:net';
import { CheckFailure, HttpClient, LOOPBACK, z, type HttpReply, type Scope } from '@recipkg-tests/core';
import type { Instance } from './instance.js';
import { connectParams, GatewaySocket } from './socket.js';

const STARTING = 503;
const retryLater = z.object({ error: z.object({ code: z.literal('UNAVAILABLE'), retryable: z.literal(true) }) });

/** Gives the first answer to the user's readiness path that is not "starting". */
export async function askPath(scope: Scope, { port, settings }: Instance, path: string): Promise<HttpReply> {
  const reply = await new HttpClient(scope, port, { quiet: true, timeoutMs: settings.startMs }).get(path);
  if (reply.status === STARTING) throw new Error(`HTTP ${STARTING} from ${path}`);
  return reply;
}

/** Upstream listens seconds before it can serve, and says so to whoever connects. Any other fault is for a check to find. */
async function saysItIsStarting(scope: Scope, instance: Instance): Promise<boolean> {
  const probe = scope.branch();
  try {
    const socket = await GatewaySocket.open(probe, instance, { quiet: true });
    return retryLater.safeParse(await socket.call('connect', connectParams(instance.token))).success;
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    return error.difference.actual.startsWith(`HTTP ${STARTING}`);
  } finally {
    await probe.close();
  }
}

export async function listens(scope: Scope, instance: Instance): Promise<boolean> {
  const socket = connect(instance.port, LOOPBACK);
  await once(socket, 'connect').finally(() => socket.destroy());
  if (await saysItIsStarting(scope, instance)) throw new Error('it says that it is still starting');
  return true;
}
