import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { CheckFailure, LOOPBACK, serveHttp, type Scope } from '@recipkg-tests/core';

const SERVER_PATHS = /^\/(api\/|sockets\/|(ready|alive|health|server_info)(\?|$))/;

export interface SiteOptions {
  /** The folder with the build's index.html. */
  build: string;
  /** The text of that file. */
  index: string;
  serverPort: number;
  key: string;
}

/** Connects the page to its own origin, skips onboarding and denies telemetry. */
function settingsScript(key: string): string {
  return `<script>
window.__AGENT_CANVAS_SESSION_API_KEY__ = ${JSON.stringify(key)};
window.__AGENT_CANVAS_DO_NOT_TRACK__ = true;
localStorage.setItem('openhands-telemetry-consent', 'denied');
localStorage.setItem('analytics-consent', 'false');
localStorage.setItem('openhands-onboarded', '1');
localStorage.setItem('openhands-backends', JSON.stringify([
  { id: 'fixture', name: 'Fixture', host: location.origin, apiKey: ${JSON.stringify(key)}, kind: 'local' },
]));
</script>`;
}

/** Keeps the page from loading its external fonts, icons and analytics, in a user's own browser too. */
function contentPolicy(port: number): string {
  return `default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob: ws://${LOOPBACK}:${port}`;
}

export function readIndex(build: string): string {
  try {
    return readFileSync(join(build, 'index.html'), 'utf8');
  } catch {
    throw new CheckFailure({
      shape: 'does not start',
      expected: 'a Canvas build with an index.html',
      actual: `none to read in ${build}`,
    });
  }
}

/** Serves a Canvas build, with the agent server behind the same origin. Gives that origin. */
export async function serveCanvas(scope: Scope, { build, index, serverPort, key }: SiteOptions): Promise<string> {
  const [{ default: sirv }, { createProxyServer }] = await Promise.all([import('sirv'), import('httpxy')]);
  const page = index.replace(/<head(\s[^>]*)?>|(?=<script)/i, (head) => head + settingsScript(key));
  const files = sirv(build, { extensions: [] });
  const proxy = createProxyServer({ target: `http://${LOOPBACK}:${serverPort}` });
  // The page holds the key, so it is not given to another site whose name resolves to loopback.
  const isOurs = ({ headers }: IncomingMessage): boolean => headers.host === `${LOOPBACK}:${site.port}`;

  const site = await serveHttp(scope, (request, response) => {
    const path = request.url ?? '/';
    const sendIndex = (): void => {
      const headers = {
        'Content-Type': 'text/html; charset=utf-8',
        'Content-Security-Policy': contentPolicy(site.port),
      };
      response.writeHead(200, headers).end(page);
    };
    if (!isOurs(request)) response.writeHead(421).end(`Open ${site.origin}/ instead.\n`);
    else if (SERVER_PATHS.test(path)) proxy.web(request, response).catch(() => response.destroy());
    else if (/^\/(index\.html)?(\?|$)/.test(path)) sendIndex();
    else
      files(request, response, () => (path.startsWith('/assets/') ? void response.writeHead(404).end() : sendIndex()));
  });
  site.server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (!(socket instanceof Socket) || !isOurs(request) || !SERVER_PATHS.test(request.url ?? '')) socket.destroy();
    else proxy.ws(request, socket, {}, head).catch(() => socket.destroy());
  });
  return site.origin;
}
