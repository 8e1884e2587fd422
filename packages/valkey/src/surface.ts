import type { Target } from '@recipkg-tests/core';
import { stringsOf } from './server/client.js';
import { Server } from './server/server.js';

/** Every command and subcommand, as in `GET` and `CLIENT LIST`. */
export const surface: Target['surface'] = {
  async list(upstream) {
    const connection = (await Server.start(upstream)).connect(upstream);
    upstream.defer(() => connection.close());
    const names = stringsOf(await connection.call(['COMMAND', 'LIST'], 'COMMAND LIST'), 'COMMAND LIST');
    return names.map((name) => name.toUpperCase().replace('|', ' '));
  },
};
