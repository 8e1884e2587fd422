import { site, topic, type HttpStep } from '@recipkg-tests/core';
import { atRoot, becomes, conversation, counts } from '../driver.js';
import { expose, job, LABELLED, setLevel } from '../jobs.js';
import { withSite } from '../server.js';

/** The path of each receiver, and the job whose samples it is sent. */
const RECEIVERS = { open: 'sent', busy: 'retried', rejecting: 'rejected', later: 'delayed', again: 'delayed' };

const sender = withSite((address) => ({
  config: {
    global: LABELLED,
    scrape_configs: ['federated', 'fading', ...new Set(Object.values(RECEIVERS))].map((name) => job(address, name)),
    remote_write: Object.entries(RECEIVERS).map(([path, name]) => ({
      url: `http://${address}/writes/${path}`,
      headers: { 'X-Tenant': 'ours' },
      write_relabel_configs: [
        { source_labels: ['__name__', 'job'], regex: `level;${name}`, action: 'keep' },
        { target_label: 'via', replacement: 'write' },
      ],
      queue_config: { batch_send_deadline: '200ms', max_shards: 1, min_backoff: '500ms' },
      metadata_config: { send: false },
    })),
  },
}));

const writes = (path: string, index: number): HttpStep => ({
  ...site.received(`/writes/${path}`, {
    headers: ['content-type', 'content-encoding', 'x-prometheus-remote-write-version', 'x-tenant'],
  }),
  until: { field: `requests.${index}.method`, is: 'POST' },
});

export default topic('sending', [
  conversation('federation-gives-the-latest-samples-with-external-labels', sender, () => [
    expose('federated', ['# TYPE shelf gauge', 'shelf{tank="east"} 4', 'shelf{note="a \\"b\\""} 5', 'crate 6']),
    // A scrape that fails on a busy machine leaves no sample to give, so each request waits for one that went well.
    ...[
      'match[]=shelf',
      'match[]=shelf&match[]=shelf{tank="east"}',
      'match[]=crate&match[]={job="federated",tank="east"}',
    ].map((matches) => atRoot(`GET /federate?${matches}`, { until: { text: 'tank="east"' } })),
    ['match[]=nothing', '', 'match[]={'].map((matches) => atRoot(`GET /federate?${matches}`)),
  ]),
  conversation('federation-leaves-out-a-series-that-has-gone-stale', sender, () => [
    [expose('fading', ['lamp{of="hall"} 1', 'lamp{of="loft"} 1']), counts('lamp', 2)],
    [expose('fading', ['lamp{of="hall"} 2']), becomes('sum(lamp{of="hall"} == 2)', 2)],
    atRoot('GET /federate?match[]=lamp', { until: { text: 'of="hall"' } }),
  ]),
  conversation('remote-write-sends-relabelled-samples', sender, () => [
    site.serve('/writes/open', { status: 204 }),
    setLevel('sent', 2.5),
    writes('open', 0),
  ]),
  conversation('remote-write-tries-again-after-a-5xx', sender, () => [
    site.serve('/writes/busy', { status: 503 }),
    setLevel('retried', 3),
    writes('busy', 1),
  ]),
  conversation('remote-write-gives-up-a-batch-after-a-4xx', sender, () => [
    site.serve('/writes/rejecting', { status: 400 }),
    setLevel('rejected', 3),
    writes('rejecting', 1),
  ]),
  conversation('remote-write-waits-as-long-as-retry-after-says', sender, () => [
    site.serve('/writes/later', { status: 503, headers: { 'Retry-After': '3600' } }),
    site.serve('/writes/again', { status: 503 }),
    setLevel('delayed', 3),
    // The receiver that names no time shows when the usual pauses have passed.
    [writes('later', 0), writes('again', 2), writes('later', 0)],
  ]),
]);
