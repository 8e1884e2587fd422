import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HttpClient, LOOPBACK, newSecret, type Fixture, type Scope, type Service } from '@recipkg-tests/core';
import { offlineEnvironment } from '../environment.js';
import { startRefusingProxy } from './refusing-proxy.js';

export interface AgentServer {
  service: Service;
  key: string;
  /** What it asked for beyond loopback. */
  refused: string[];
}

/**
 * Upstream makes its cipher key from the plain Base64 of this text's SHA-256, and cryptography 51 refuses a + or /
 * there. So with most texts no conversation can be created: this one's has neither.
 */
const SECRET_KEY = 'dummy-secret-2';

/** Leaves room for the name of the server's tmux socket. */
const MAX_TMUX_FOLDER_BYTES = 44;

/** Given a longer path, the server makes a folder of its own in /tmp, and leaves it there when it is killed. */
function tmuxFolder(scope: Scope): string {
  const { tmp } = scope.newWorkspace();
  if (Buffer.byteLength(tmp) <= MAX_TMUX_FOLDER_BYTES) return tmp;
  const folder = mkdtempSync('/tmp/recipkg-tmux-');
  scope.note(`mkdir -p ${folder}`);
  scope.defer(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function startServer(scope: Scope): Promise<AgentServer> {
  // Random, because whoever has it can run commands as this user.
  const key = newSecret(scope, 'key');
  const proxy = await startRefusingProxy(scope);
  const tmux = tmuxFolder(scope);
  const service = await scope.startService({
    name: 'the agent server',
    program: scope.program('server'),
    command: ({ port, workspace }) => ({
      args: ['-m', 'openhands.agent_server', '--host', LOOPBACK, '--port', String(port)],
      env: {
        ...offlineEnvironment(workspace),
        ...proxy.env,
        TMUX_TMPDIR: tmux,
        OH_SESSION_API_KEYS_0: key,
        OH_SECRET_KEY: SECRET_KEY,
        OH_CONVERSATIONS_PATH: join(workspace.directory, 'conversations'),
        OH_CONVERSATION_WORKTREE_ROOT: join(workspace.tmp, 'worktrees'),
        OH_ENABLE_VSCODE: 'false',
        OH_ENABLE_BROWSER: 'false',
        OH_PRELOAD_TOOLS: 'false',
        // A killed server's leases would otherwise lock its conversations for 45 s.
        OH_LEASE_TTL_SECONDS: '0',
      },
    }),
    // With the key, so that a server that wrongly demands it here fails one check and not all.
    ready: async ({ port }) => {
      const http = new HttpClient(scope, port, { quiet: true, headers: { 'X-Session-API-Key': key } });
      return (await http.get('/ready')).status === 200;
    },
    readyCommand: ({ port }) => [
      'curl',
      '-f',
      '--noproxy',
      '*',
      '-H',
      `X-Session-API-Key: ${key}`,
      `http://${LOOPBACK}:${port}/ready`,
    ],
    killAtEnd: true,
  });
  return { service, key, refused: proxy.refused };
}

/** For checks that touch only their own conversations. */
export const sharedServer: Fixture<AgentServer> = (scope) => startServer(scope);
