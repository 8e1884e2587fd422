import { createHash, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { HttpClient, LOOPBACK, type Fixture, type Scope, type Service } from '@recipkg-tests/core';
import { offlineEnvironment } from '../environment.js';

export interface AgentServer {
  service: Service;
  /** It also encrypts stored secrets, so it stays the same over restarts. */
  key: string;
}

/**
 * Random, because whoever has it can run commands as this user. Upstream makes its cipher key from the plain Base64 of
 * this key's digest, and cryptography 51 refuses a + or / there: with such a key no conversation can be created.
 */
function sessionKey(): string {
  for (;;) {
    const key = `dummy-${randomBytes(12).toString('hex')}`;
    if (!/[+/]/.test(createHash('sha256').update(key).digest('base64'))) return key;
  }
}

export async function startServer(scope: Scope): Promise<AgentServer> {
  const key = scope.secret(sessionKey());
  const service = await scope.startService({
    name: 'the agent server',
    program: scope.program('server'),
    command: ({ port, workspace }) => ({
      args: ['-m', 'openhands.agent_server', '--host', LOOPBACK, '--port', String(port)],
      env: {
        ...offlineEnvironment(workspace),
        OH_SESSION_API_KEYS_0: key,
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
    killAtEnd: true,
  });
  return { service, key };
}

/** For checks that touch only their own conversations. */
export const sharedServer: Fixture<AgentServer> = (scope) => startServer(scope);
