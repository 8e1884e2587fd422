import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clientOf, must } from '../http/client.js';
import type { Json } from '../http/json.js';
import { freePort, listen, LOOPBACK, waitUntil } from '../http/ports.js';
import { startProcess, verify, type Running } from '../http/verify.js';
import { prometheusFaults } from './faults.js';
import { configuration, RULES, samples } from './fixture.js';
import { createPeer } from './peer.js';
import type { Batch, Stage } from './stage.js';
import { writePrometheusWrapper } from './wrapper.js';

// Recent enough for federation, which gives only what lies within the lookback.
const origin = (Math.floor(Date.now() / 60_000) - 5) * 60;

async function start(executable: string, scratch: string): Promise<Running<Stage>> {
  const home = mkdtempSync(join(scratch, 'prometheus-'));
  const alerts: Json[] = [];
  const batches: Batch[] = [];
  const peer = createPeer({ alerts, batches, origin });
  writeFileSync(join(home, 'prometheus.yml'), configuration(`${LOOPBACK}:${await listen(peer)}`));
  writeFileSync(join(home, 'rules.yml'), RULES);
  const port = await freePort();
  const flags = [
    `--web.listen-address=${LOOPBACK}:${port}`,
    `--config.file=${join(home, 'prometheus.yml')}`,
    '--web.enable-otlp-receiver',
    '--query.lookback-delta=10m',
    '--rules.alert.resend-delay=1s',
    '--scrape.discovery-reload-interval=100ms',
  ];
  const stop = await startProcess([executable, ...flags], port, { cwd: home });
  const base = `http://${LOOPBACK}:${port}`;
  const api = clientOf(base);
  await waitUntil('readiness', async () => (await api('GET /-/ready')).status === 200);
  await must(api('POST /api/v1/otlp/v1/metrics', samples(origin)));
  return {
    withStage: (show) => show({ base, api, origin, alerts, batches }),
    stop: () => stop().finally(() => peer.close().closeAllConnections()),
  };
}

const [real, ...ids] = process.argv.slice(2);
if (real === undefined) {
  console.error('Usage: verify.ts PROMETHEUS [FAULT...]');
  process.exitCode = 2;
} else if (!(await verify({ faults: prometheusFaults, writeWrapper: writePrometheusWrapper, start }, real, ids))) {
  process.exitCode = 1;
}
