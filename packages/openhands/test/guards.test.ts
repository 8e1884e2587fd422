import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { test } from 'node:test';
import { serveHttp } from '@recipkg-tests/core';
import { pinnedProgram } from '@recipkg-tests/core/testing';
import openhands from '../src/index.js';
import { DRIVERS } from '../src/package-files.js';
import { startRefusingProxy } from '../src/server/refusing-proxy.js';

const { path: python, skip } = await pinnedProgram(openhands, 'sdk');

test("the drivers' guard refuses and records all but loopback", { skip }, () => {
  // These are only the events that Python raises before it connects: no socket is opened.
  const source = `
import sys, driver_guard
for event in [
    ("socket.connect", None, ("127.0.0.1", 1)),
    ("socket.connect", None, "a-unix-socket"),
    ("socket.connect", None, ("one.invalid", 1)),
    ("socket.getaddrinfo", b"two.invalid", 1, 0, 0, 0),
]:
    try:
        sys.audit(*event)
        print("allowed")
    except PermissionError:
        print("refused")
print(*driver_guard.refused)`;
  const { stdout } = spawnSync(python, ['-B', '-c', source], { cwd: DRIVERS, encoding: 'utf8' });
  assert.equal(stdout, 'allowed\nallowed\nrefused\nrefused\none.invalid two.invalid\n');
});

test("the server's proxy records requests and passes none on", async (t) => {
  const scope = { defer: (close) => t.after(close) };
  let visits = 0;
  const other = await serveHttp(scope, (_, reply) => reply.end(String(++visits)));
  const { env, refused } = await startRefusingProxy(scope);
  const paths = [`${other.origin}/x`, `127.0.0.1:${other.port}`];
  const [plain] = await once(request(env.HTTP_PROXY, { path: paths[0] }).end(), 'response');
  const [tunnel, socket] = await once(request(env.HTTPS_PROXY, { method: 'CONNECT', path: paths[1] }).end(), 'connect');
  socket.destroy();
  assert.deepEqual([plain.resume().statusCode, tunnel.statusCode, refused, visits], [403, 403, paths, 0]);
});
