import { HttpClient, LOOPBACK, placeFiles, type Scope, type Service } from '@recipkg-tests/core';

/** Without a file of its own, Vikunja would read the one in /etc/vikunja, which may belong to a real server. */
const FILES = { 'config.yml': '{}\n' };

function settings(directory: string, port: number): Record<string, string> {
  return {
    VIKUNJA_SERVICE_ROOTPATH: directory,
    VIKUNJA_SERVICE_INTERFACE: `${LOOPBACK}:${port}`,
    VIKUNJA_SERVICE_PUBLICURL: `http://${LOOPBACK}:${port}/`,
    VIKUNJA_SERVICE_SECRET: 'a-disposable-secret-for-a-test-server',
    VIKUNJA_SERVICE_ENABLEREGISTRATION: 'true',
    VIKUNJA_SERVICE_BCRYPTROUNDS: '4',
    VIKUNJA_DATABASE_TYPE: 'sqlite',
    VIKUNJA_DATABASE_PATH: `${directory}/vikunja.db`,
    VIKUNJA_FILES_BASEPATH: `${directory}/files`,
    // Registering and logging in share a limit of 10 a minute, even with rate limiting off.
    VIKUNJA_RATELIMIT_NOAUTHLIMIT: '1000',
    VIKUNJA_SERVICE_ENABLEEMAILREMINDERS: 'false',
    VIKUNJA_MAILER_ENABLED: 'false',
    VIKUNJA_REDIS_ENABLED: 'false',
    VIKUNJA_SENTRY_ENABLED: 'false',
  };
}

/** One check's own server, whose database starts empty. */
export class Vikunja {
  /** Anonymous. Paths start with `/v1` or `/v2`. */
  readonly api: HttpClient;

  private constructor(
    readonly scope: Scope,
    readonly service: Service,
  ) {
    this.api = new HttpClient(scope, service.port, { prefix: '/api' });
  }

  static async start(scope: Scope, more: Record<string, string> = {}): Promise<Vikunja> {
    const workspace = scope.newWorkspace();
    placeFiles(scope, FILES, workspace);
    const service = await scope.startService({
      name: 'vikunja',
      workspace,
      // Upstream shuts down in order on SIGINT alone.
      stopSignal: 'SIGINT',
      killAtEnd: true,
      command: ({ port }) => ({ args: ['web'], env: { ...settings(workspace.directory, port), ...more } }),
      ready: async ({ port }) =>
        (await new HttpClient(scope, port, { quiet: true }).get('/api/v1/info')).status === 200,
    });
    return new Vikunja(scope, service);
  }

  /** Ends the server, and starts it on the same data. Gives the exit status of the old one. */
  async restart(signal: 'INT' | 'KILL' = 'INT'): Promise<number | null> {
    const { status } = await (signal === 'INT' ? this.service.stop() : this.service.kill());
    await this.service.start();
    return status;
  }
}
