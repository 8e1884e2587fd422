// A server behind TLS, which the suite's own HTTP client does not speak.
import { LOOPBACK, shellJoin, type Scope } from '@recipkg-tests/core';
import { startServer, yaml } from './server.js';

/** The certificate is made out to this name. Connections go to the loopback address all the same. */
const NAME = 'localhost';

export function curlCommand(protocol: 'http' | 'https', port: number, path: string): string[] {
  return ['curl', '-sSik', '--fail', '--noproxy', '*', `${protocol}://${LOOPBACK}:${port}${path}`];
}

/** The status of a GET, or why there was none. With a certificate it goes over TLS, and trusts only that one. */
export async function statusOver(
  scope: Scope,
  port: number,
  path: string,
  certificate?: string,
): Promise<number | string> {
  const { get } = await (certificate === undefined ? import('node:http') : import('node:https'));
  const signal = AbortSignal.timeout(scope.timeoutMs);
  const options = { host: LOOPBACK, port, path, agent: false, servername: NAME, ca: certificate, signal };
  return new Promise((resolve) => {
    get(options, (reply) => resolve(reply.destroy().statusCode ?? 'no status')).on('error', ({ message }) =>
      resolve(message),
    );
  });
}

export async function startSecure(scope: Scope): Promise<{ port: number; certificate: string }> {
  const { generate } = await import('selfsigned');
  const pair = await generate([{ name: 'commonName', value: NAME }], { keyType: 'ec', algorithm: 'sha256' });
  const web = yaml({ tls_server_config: { cert_file: 'web.crt', key_file: 'web.key' } });
  const { port } = await startServer(scope, {
    files: { 'web.yml': web, 'web.crt': pair.cert, 'web.key': pair.private },
    args: ['--web.config.file=web.yml'],
    readiness: {
      // One that ignores the file is ready too, so that the check can say what is wrong with it.
      ready: async (address) =>
        (
          await Promise.all(
            [pair.cert, undefined].map((trusted) => statusOver(scope, address.port, '/-/ready', trusted)),
          )
        ).includes(200),
      readyCommand: (address) => [
        'sh',
        '-c',
        (['https', 'http'] as const)
          .map((protocol) => shellJoin(curlCommand(protocol, address.port, '/-/ready')))
          .join(' || '),
      ],
    },
  });
  return { port, certificate: pair.cert };
}
