import type { Json, JsonObject } from '../http/json.js';

export const EXPOSITION = 'sign{says="a \\"b\\" \\\\ c\\nd"} 1\n';

export const RULES = `groups:
  - name: tanks
    interval: 500ms
    rules:
      - record: earlier
        expr: max_over_time(nothing_here[5m:1m] offset 1m)
      - alert: Always
        expr: vector(1)
      - alert: Never
        expr: nothing_here
      - alert: Flapping
        expr: vector(time() % 2) < 1
      - alert: Rising
        expr: vector(time())
        annotations: { value: '{{ $value }}' }
      - alert: Once
        expr: absent(last_over_time(ALERTS{alertname="Once"}[1h]))
      - alert: Unowned
        expr: vector(1)
        labels: { owner: '{{ $labels.nobody }}' }
`;

/** Its lists are in both of YAML's styles, since the relay must be put into each. */
export function configuration(peer: string): string {
  const job = (name: string): string =>
    `  - { job_name: ${name}, metrics_path: /${name}, static_configs: [{ targets: ['${peer}'] }] }`;
  const receiver = (name: string): string =>
    `  - url: http://${peer}/write/${name}\n    queue_config: { batch_send_deadline: 100ms }`;
  return `global: { scrape_interval: 500ms }
rule_files: [rules.yml]
alerting: {"alertmanagers":[{"static_configs":[{"targets":["${peer}"]}]}]}
scrape_configs:
  - job_name: plain
    static_configs:
      - targets: ['${peer}']
  - { job_name: honored, honor_labels: true, metrics_path: /honored, static_configs: [{ targets: ['${peer}'] }] }
${['moved', 'unended', 'untyped', 'timed', 'brief', 'partial', 'precise'].map(job).join('\n')}
remote_write:
${['rejecting', 'busy', 'failing'].map(receiver).join('\n')}
`;
}

/** An OTLP request with a sample a minute, from `origin` on. */
export function samples(origin: number): Json {
  function points(labels: Record<string, string>, count: number, value: (minute: number) => JsonObject): Json[] {
    const attributes = Object.entries(labels).map(([key, stringValue]) => ({ key, value: { stringValue } }));
    return Array.from({ length: count }, (_, minute) => ({
      attributes,
      timeUnixNano: `${origin + 60 * minute}000000000`,
      ...value(minute),
    }));
  }
  const gauge = (name: string, labels: Record<string, string>, first: number, rise = 0, count = 5): Json => ({
    name,
    gauge: { dataPoints: points(labels, count, (minute) => ({ asDouble: first + rise * minute })) },
  });
  const waits = points({}, 5, (minute) => {
    const count = 6 * (minute + 1);
    return { count, sum: 1.5 * count, scale: 0, positive: { offset: 0, bucketCounts: [count] } };
  });
  const metrics = [
    gauge('depth', { tank: 'a', site: 'north' }, 10, 2),
    gauge('depth', { tank: 'b', site: 'east' }, 20, 3),
    gauge('tank_info', { tank: 'a', site: 'yard', maker: 'm' }, 1),
    gauge('pump', { tank: 'a' }, 1),
    gauge('pump', { tank: 'b' }, 1, 0, 2),
    gauge('sinking', {}, 100, -1),
    gauge('notice', { says: 'keep\nout' }, 1),
    gauge('slow_bucket', { le: '2' }, 0),
    gauge('slow_bucket', { le: '+Inf' }, 5),
    gauge('fast_bucket', { le: '2' }, 15),
    gauge('fast_bucket', { le: '+Inf' }, 15),
    gauge('filled', {}, 10, 10),
    gauge('street', { called: 'École' }, 1),
    { name: 'waits', exponentialHistogram: { aggregationTemporality: 2, dataPoints: waits } },
  ];
  return { resourceMetrics: [{ scopeMetrics: [{ metrics }] }] };
}
