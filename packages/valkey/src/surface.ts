import type { Target } from '@recipkg-tests/core';
import { stringsOf } from './server/client.js';
import { Server } from './server/server.js';

const BETWEEN_SERVERS =
  'Servers send it to each other. The replication checks leave that talk to two copies of the candidate.';
const INTERNAL = 'It shows or tests the inside of upstream, which another server need not share.';

/** Every command and subcommand, as in `GET` and `CLIENT LIST`. */
export const surface: Target['surface'] = {
  reasons: {
    'CLUSTER CANCELSLOTMIGRATIONS': 'It needs a migration that is held up half way. Its refusal is checked.',
    'CLUSTER SYNCSLOTS': 'Only nodes send it, to each other. The check of CLUSTER MIGRATESLOTS relies on it.',
    PSYNC: BETWEEN_SERVERS,
    REPLCONF: BETWEEN_SERVERS,
    SYNC: BETWEEN_SERVERS,
    DEBUG: INTERNAL,
    PFDEBUG: INTERNAL,
    PFSELFTEST: INTERNAL,
    'CONFIG REWRITE': 'It needs a configuration file, and a candidate need not read one. Its refusal is checked.',
    'LATENCY GRAPH': 'It draws measured times for people to read. Its refusal is checked.',
    'MODULE LOAD*': 'It needs a module that is compiled against upstream.',
    'MODULE UNLOAD': 'It needs a module that is compiled against upstream.',
  },
  async list(upstream) {
    const connection = (await Server.start(upstream)).connect(upstream);
    upstream.defer(() => connection.close());
    const names = stringsOf(await connection.call(['COMMAND', 'LIST'], 'COMMAND LIST'), 'COMMAND LIST');
    return names.map((name) => name.toUpperCase().replace('|', ' '));
  },
};
