import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromium } from '@recipkg-tests/browser';
import { findOnPath } from '@recipkg-tests/core';
import { checksNotFailing, pinnedProgram, writeScript } from '@recipkg-tests/core/testing';
import miniflux from '../src/index.js';

const hasPostgres = findOnPath('initdb', process.env) ?? miniflux.programs.initdb.find(process.env);
const skip = !hasPostgres && (await pinnedProgram(miniflux, 'initdb')).skip;
const options = chromium.find(process.env) ? {} : { excludeTags: ['browser'] };

test('every check fails against a program that does nothing', { skip }, async () => {
  assert.deepEqual(await checksNotFailing(miniflux, 'true', options), []);
});

test('every check fails against a server that agrees to everything and stores nothing', { skip }, async () => {
  const agreeable = writeScript(`#!${process.execPath}
    if (process.argv[2]) process.exit();
    const statuses = { GET: 200, POST: 201, PUT: 204, DELETE: 204 };
    require('http')
      .createServer(({ method }, reply) => reply.writeHead(statuses[method]).end('{"id":1,"feed_id":1,"token":"token"}'))
      .listen(process.env.LISTEN_ADDR.split(':')[1], '127.0.0.1');`);
  // A blank page would cost each browser check its whole wait.
  assert.deepEqual(await checksNotFailing(miniflux, agreeable, { excludeTags: ['browser'], timeoutSeconds: 3 }), []);
});
