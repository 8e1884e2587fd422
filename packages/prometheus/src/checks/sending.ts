import { site, topic, type HttpStep } from '@recipkg-tests/core';
import { atRoot, conversation } from '../driver.js';
import { expose, job, LABELLED, setLevel } from '../jobs.js';
import { withSite } from '../server.js';

const sender = withSite((address) => ({
  config: {
    global: LABELLED,
    scrape_configs: ['federated', 'sent', 'retried'].map((name) => job(address, name)),
    remote_write: Object.entries({ sent: 'open', retried: 'busy' }).map(([name, path]) => ({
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
]);
