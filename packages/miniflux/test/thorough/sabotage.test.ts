import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chromium } from '@recipkg-tests/browser';
import {
  idsWith,
  paste,
  pinnedProgram,
  runWith,
  scratchFolder,
  shellQuote,
  writeScript,
} from '@recipkg-tests/core/testing';
import miniflux from '../../src/index.js';

const { path: real, skip } = await pinnedProgram(miniflux);
process.env.TMPDIR = scratchFolder();

/** The real Miniflux, behind a proxy that lets `tamper` change each request. */
function behindProxy(tamper) {
  return writeScript(`#!${process.execPath}
    if (process.argv[2]) process.exit();
    const http = require('http');
    const socketPath = process.cwd() + '/s';
    const env = { ...process.env, LISTEN_ADDR: socketPath };
    require('child_process').spawn(${JSON.stringify(real)}, { env, stdio: 'inherit' });
    const passwords = new Map();
    http.createServer(async (request, reply) => {
      const { method, url, headers } = request;
      let body = await require('stream/consumers').text(request);
      ${tamper}
      headers['content-length'] = Buffer.byteLength(body);
      http.request({ socketPath, method, path: url, headers }, (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers)))
        .on('error', () => reply.destroy())
        .end(body);
    }).listen(process.env.LISTEN_ADDR.split(':')[1], '127.0.0.1');`);
}

const ANY_PASSWORD = `
  if (method === 'POST' && url === '/v1/users') passwords.set(JSON.parse(body).username, JSON.parse(body).password);
  const [name] = atob(headers.authorization?.slice(6) ?? '').split(':');
  if (passwords.has(name)) headers.authorization = 'Basic ' + btoa(name + ':' + passwords.get(name));
  if (url === '/login') body = body.replace(/password=[^&]*/, 'password=' + passwords.get(new URLSearchParams(body).get('username')));`;

async function assertCaught(program, { by, notBy }) {
  const ids = (names) => names.map((name) => `miniflux/${name}`).sort();
  const checks = await runWith(miniflux, { RECIPKG_TEST_MINIFLUX: program }, { filter: ids([...by, ...notBy]) });
  assert.deepEqual([idsWith('fail', checks).sort(), idsWith('pass', checks).sort()], [ids(by), ids(notBy)]);
  return checks.filter(({ status }) => status === 'fail');
}

test('a Miniflux that accepts any password is caught', { skip }, async () => {
  await assertCaught(behindProxy(ANY_PASSWORD), {
    by: ['auth/wrong-password-is-refused', 'auth/new-password-replaces-the-old'],
    notBy: ['auth/password-identifies-the-user', 'auth/unknown-token-is-refused'],
  });
});

test(
  'and in the browser, with a screenshot and a trace',
  { skip: skip || (!chromium.find(process.env) && 'no Chromium was found') },
  async () => {
    const [{ kept }] = await assertCaught(behindProxy(ANY_PASSWORD), {
      by: ['browser/wrong-password-is-refused'],
      notBy: ['browser/login-lists-unread-entries'],
    });
    assert.deepEqual(readdirSync(join(kept[0], 'work')).sort(), ['screenshot.png', 'trace.zip']);
  },
);

test('a Miniflux whose refresh fetches nothing is caught', { skip }, async () => {
  await assertCaught(behindProxy(`if (url.endsWith('/refresh')) return reply.writeHead(204).end();`), {
    by: ['refresh/new-item-arrives-and-old-state-stays', 'refresh/etag-makes-the-request-conditional'],
    notBy: ['feeds/first-entries-arrive-unread'],
  });
});

test(
  "a Miniflux that answers 500 to a stranger's update is caught, and the pasted repro shows it",
  { skip },
  async () => {
    const fails = `if (method === 'PUT' && url === '/v1/entries') return reply.writeHead(500).end();`;
    const [{ differences, failures }] = await assertCaught(behindProxy(fails), {
      by: ['entries/entries-are-private'],
      notBy: ['entries/bookmark-toggles-the-star'],
    });
    assert.deepEqual([differences[0].step, differences[0].shape], ['PUT /v1/entries as reader', '500 for 204']);
    const { stdout, stderr, statuses } = paste(failures[0].repro);
    assert.deepEqual(statuses.slice(-3), [200, 404, 500], stderr);
    assert.match(stdout, /"title":"Spring tides".*"status"|"status".*"title":"Spring tides"/);
  },
);

test('a Miniflux that always fetches from private networks is caught', { skip }, async () => {
  await assertCaught(writeScript(`FETCHER_ALLOW_PRIVATE_NETWORKS=1 exec ${shellQuote(real)} "$@"`), {
    by: ['server/private-networks-are-refused-by-default'],
    notBy: ['server/sigterm-is-a-clean-exit'],
  });
});

test(
  "a Miniflux that renames what it saves is caught, and the pasted repro shows the webhook's request",
  { skip },
  async () => {
    const renames = `if (url.startsWith('/v1/entries/') && url.endsWith('/save'))
    await fetch('http://' + headers.host + url.replace('/save', ''), {
      method: 'PUT', headers: { authorization: headers.authorization }, body: '{"title":"Another"}' });`;
    const [{ failures }] = await assertCaught(behindProxy(renames), {
      by: ['webhooks/saved-entry-is-delivered'],
      notBy: [],
    });
    const { stdout, stderr } = paste(failures[0].repro);
    assert.match(stdout.trimEnd().split('\n').at(-1), /"event_type":"save_entry".*"title":"Another"/, stderr);
  },
);
