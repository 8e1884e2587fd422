import { LOOPBACK, serveHttp, type Scope } from '@recipkg-tests/core';

export interface RefusingProxy {
  /** Sends a program's HTTP requests for anything but loopback to this proxy. */
  env: Record<string, string>;
  /** What was asked for. */
  refused: string[];
}

export async function startRefusingProxy(scope: Scope): Promise<RefusingProxy> {
  const refused: string[] = [];
  const { server, origin } = await serveHttp(scope, (request, response) => {
    refused.push(request.url ?? '');
    response.writeHead(403).end();
  });
  server.on('connect', (request, socket) => {
    refused.push(request.url ?? '');
    socket.on('error', () => socket.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  return { env: { HTTP_PROXY: origin, HTTPS_PROXY: origin, NO_PROXY: `${LOOPBACK},localhost` }, refused };
}
