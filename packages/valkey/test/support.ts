import { fileURLToPath } from 'node:url';
import { shellJoin } from '@recipkg-tests/core';
import { runWith } from '@recipkg-tests/core/testing';
import valkey from '../src/index.js';

export function program(name, ...args) {
  return shellJoin([process.execPath, fileURLToPath(new URL(`programs/${name}.mjs`, import.meta.url)), ...args]);
}

export function runOn(candidate, filter, options = {}) {
  return runWith(
    valkey,
    { RECIPKG_TEST_VALKEY_SERVER: candidate, ...options.env },
    { ...options, filter: filter.map((id) => `valkey/${id}`) },
  );
}

export function notPassing(checks) {
  return checks
    .filter(({ status }) => status !== 'pass')
    .map(({ id, status }) => `${status} ${id.replace('valkey/', '')}`)
    .sort();
}
