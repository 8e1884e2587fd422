// What a server has sent to our site. It goes on sending for as long as it runs, so only a part is compared.
import { HttpClient, site, z, type HttpServer, type HttpStep, type Scope } from '@recipkg-tests/core';
import { STALE } from './data/series.js';
import { decodeWrite, type SentWrite } from './remote-write.js';

const visitSchema = z.looseObject({
  headers: z.record(z.string(), z.unknown()),
  hex: z.string().optional(),
  json: z.unknown().optional(),
});
const visitsSchema = z.object({ requests: z.array(visitSchema) });
const alertsSchema = z.array(z.looseObject({ startsAt: z.string(), endsAt: z.string() }));

export type Visit = z.infer<typeof visitSchema>;

export function writeIn({ hex = '' }: Visit): SentWrite | undefined {
  return decodeWrite(Buffer.from(hex, 'hex'));
}

function firstWrite([first, ...later]: [Visit, ...Visit[]], mayRepeat: boolean): unknown {
  const { hex, ...request } = first;
  const attempt = later[0]?.headers['retry-attempt'];
  return {
    ...request,
    sample: writeIn(first)?.samples[0] ?? 'none that can be read',
    ...(mayRepeat && { isSentAgain: later.length > 0 && later.every((visit) => visit.hex === hex) }),
    ...(attempt !== undefined && { secondAttempt: attempt }),
  };
}

/** Each once. A scrape that fails on a busy machine makes every series stale, so those markers are left out. */
function allWritten(visits: Visit[]): unknown {
  const lines = visits.flatMap((visit) => {
    const write = writeIn(visit);
    if (!write) return 'a write that cannot be read';
    return [
      ...write.samples.flatMap(({ labels, value }) => (value === STALE ? [] : `${labels.join(' ')}: ${value}`)),
      // Metadata is that of all jobs, and other checks have theirs.
      ...write.metadata.flatMap((one) => (one.name.startsWith('told') ? JSON.stringify(one) : [])),
    ];
  });
  return { samplesSent: [...new Set(lines)] };
}

/** A sender that was held up puts the alerts of a later evaluation into the same request. */
function firstAlerts({ json, ...request }: Visit): unknown {
  const alerts = alertsSchema.safeParse(json).data;
  if (!alerts) return { ...request, json };
  const first = alerts.filter(({ endsAt }) => endsAt === alerts[0]?.endsAt);
  // The end may have passed by the time that we look.
  const endOf = ({ startsAt, endsAt }: (typeof alerts)[number]): string =>
    Date.parse(endsAt) > Date.parse(startsAt) ? '(after its start)' : endsAt;
  return { ...request, alerts: first.map((alert) => ({ ...alert, endsAt: endOf(alert) })) };
}

export function tidyVisits(json: unknown, { request, until }: HttpStep): unknown {
  const [first, ...later] = visitsSchema.safeParse(json).data?.requests ?? [];
  if (!first) return json;
  if (request.includes('/.site/all/')) return allWritten([first, ...later]);
  if (first.hex !== undefined) return firstWrite([first, ...later], !request.includes('/open'));
  if (!until || !('field' in until) || until.field === 'count') return json;
  return first.json === undefined ? first : firstAlerts(first);
}

/** For a check that is a function: the site beside a server. */
export function siteOf(
  scope: Scope,
  { neighbours }: HttpServer,
): { play: (step: HttpStep) => Promise<void>; visits: (prefix: string) => Promise<Visit[]> } {
  const client = new HttpClient(scope, neighbours?.site ?? 0);
  const send = ({ request, json }: HttpStep): ReturnType<HttpClient['send']> => {
    const [method = '', path = ''] = request.split(' ');
    return client.send(method, path, { json });
  };
  return {
    play: async (step) => void (await send(step)).expect(204),
    visits: async (prefix) => (await send(site.received(prefix))).expect(200).json(visitsSchema).requests,
  };
}
