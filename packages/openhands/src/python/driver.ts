import { fileURLToPath } from 'node:url';
import { expectEqual, HttpClient, z, type Fixture, type Scope } from '@recipkg-tests/core';
import { DRIVERS } from '../package-files.js';
import { offlineEnvironment } from '../environment.js';

/** Gives the port of a driver: a Python process that has imported the candidate, and calls it as we ask. */
export type DriverFixture = Fixture<number>;

function driverFixture(part: 'sdk' | 'tools'): DriverFixture {
  return async (scope) => {
    const script = fileURLToPath(new URL(`${part}_driver.py`, DRIVERS));
    const service = await scope.startService({
      name: `the ${part} driver`,
      program: scope.program(part),
      command: ({ port, workspace }) => ({ args: [script, String(port)], env: offlineEnvironment(workspace) }),
      ready: async ({ port }) => (await new HttpClient(scope, port, { quiet: true }).get('/')).status === 200,
      killAtEnd: true,
    });
    return service.port;
  };
}

export const sdkDriver = driverFixture('sdk');
/** Reopens what `sdkDriver` stored: in another process, so that nothing can come from memory. */
export const secondSdkDriver = driverFixture('sdk');
export const toolsDriver = driverFixture('tools');

let names = 0;

/** One object in a driver, such as a conversation or a terminal. */
export class Remote {
  readonly #name = `object-${++names}`;

  private constructor(private readonly http: HttpClient) {}

  static async in(scope: Scope, driver: DriverFixture): Promise<Remote> {
    return new Remote(new HttpClient(scope, await scope.use(driver)));
  }

  async call<Value>(operation: string, args: object, schema: z.ZodType<Value>): Promise<Value> {
    return (await this.http.post(`/${operation}`, { name: this.#name, ...args })).expect(200).json(schema);
  }
}

export async function expectOnlyLoopback(scope: Scope, driver: DriverFixture): Promise<void> {
  const reply = await new HttpClient(scope, await scope.use(driver)).get('/');
  const { refused } = reply.expect(200).json(z.object({ refused: z.array(z.string()) }));
  expectEqual(refused, [], 'the hosts beyond loopback that the candidate tried to reach');
}
