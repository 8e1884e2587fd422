import { LOOPBACK } from '../http/ports.js';
import { supervise } from '../http/supervise.js';
import { minifluxFaults } from './faults.js';

supervise(minifluxFaults, ({ args, port, relay }) => {
  const { LISTEN_ADDR = '', FETCHER_ALLOW_PRIVATE_NETWORKS = '' } = process.env;
  // A Miniflux that may not fetch from loopback must refuse by itself, so it gets no relay.
  const relayed = /^(1|true|yes|on)$/i.test(FETCHER_ALLOW_PRIVATE_NETWORKS);
  return {
    askedPort: Number(LISTEN_ADDR.split(':').at(-1)),
    args,
    env: { ...(relayed && { HTTP_CLIENT_PROXIES: relay }), ...process.env, LISTEN_ADDR: `${LOOPBACK}:${port}` },
  };
});
