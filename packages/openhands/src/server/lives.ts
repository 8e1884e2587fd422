// Servers that are stopped and started again. A start is slow, so several checks live through the same one.
import { check, CheckFailure, type Check, type Fixture, type Service } from '@recipkg-tests/core';
import { Api, countIn } from './api.js';
import { startServer, type AgentServer } from './start.js';

/** What was seen as the server ended. */
interface Break {
  ending: Awaited<ReturnType<Service['stop']>>;
  countBefore: number;
}

/** A claim about one restart. It makes conversations of its own before it, and touches no others. */
export interface Claim<Data> {
  id: string;
  before: (api: Api) => Promise<Data>;
  after(api: Api, data: Data, seen: Break): Promise<void> | void;
}

export function claim<Data>(id: string, before: Claim<Data>['before'], after: Claim<Data>['after']): Claim<unknown> {
  return { id, before, after };
}

/** One check for each claim. All that they need is made first, and a claim whose making fails takes no other with it. */
export function acrossOne(end: 'stop' | 'kill', claims: Claim<unknown>[]): Check[] {
  const server: Fixture<AgentServer> = (scope) => startServer(scope);
  const parts = claims.map((one) => {
    const data: Fixture<unknown> = async (scope) => one.before(new Api(scope, await scope.use(server)));
    return { ...one, data };
  });
  const restart: Fixture<Break> = async (scope) => {
    const api = new Api(scope, await scope.use(server));
    for (const { data } of parts) {
      await scope.use(data).catch((error: unknown) => {
        if (!(error instanceof CheckFailure)) throw error;
      });
    }
    const countBefore = countIn(await api.http.get('/count'));
    const ending = await api.server.service[end]();
    await api.server.service.start();
    return { ending, countBefore };
  };
  return parts.map((part) =>
    check(part.id, async (context) => {
      const seen = await context.use(restart);
      await part.after(new Api(context, await context.use(server)), await context.use(part.data), seen);
    }),
  );
}
