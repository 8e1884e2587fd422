import { HttpClient, operationsOf, z, type Target } from '@recipkg-tests/core';
import { sharedInstance } from './instance.js';

/** The operations of the server's own description of its API. */
export const surface: Target['surface'] = {
  async list(upstream) {
    const { service } = await upstream.use(sharedInstance);
    const reply = await new HttpClient(upstream, service.port).get('/swagger.v1.json');
    return operationsOf(reply.expect(200).json(z.unknown()));
  },
};
