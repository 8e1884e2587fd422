import { fileURLToPath } from 'node:url';
import { shellJoin } from '@recipkg-tests/core';
import { pinnedProgram } from '@recipkg-tests/core/testing';
import valkey from '@recipkg-tests/valkey';
import type { Trials } from './trial.js';

const { path: server } = await pinnedProgram(valkey);
const PROXY = fileURLToPath(new URL('../../../packages/valkey/test/programs/proxy.mjs', import.meta.url));

/** The commands that the proxy spoils in its mode `slips`. */
const SLIPS = ['LREM', 'GETSET', 'ZCOUNT', 'SMOVE', 'RPOP'];

export default {
  target: valkey,
  control: () => server,
  options: { filter: ['valkey/{strings,keys,lists,sets,sorted-sets}'] },
  trials: [
    {
      id: 'slips',
      culprits: SLIPS.map((name) => ({ id: name, names: [name] })),
      wrapper: () => shellJoin([process.execPath, PROXY, server, 'slips']),
    },
  ],
} satisfies Trials;
