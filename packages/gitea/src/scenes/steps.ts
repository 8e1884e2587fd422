import type { HttpStep, Operation } from '@recipkg-tests/core';

// The words in which scenes and conversations are written.

type Extra = Partial<HttpStep>;
type Sender = (request: string, json?: unknown, extra?: Extra) => HttpStep;
type Details = Omit<Operation, 'step'>;

export function actor(as: string | undefined): Sender {
  return (request, json, extra) => ({ as, request, json, ...extra });
}

export const anyone = actor(undefined);
export const outsider = actor('outsider');
export const reader = actor('reader');
export const writer = actor('writer');
export const owner = actor('owner');
export const root = actor('root');

export const keep = (name: string, path = 'id'): Extra => ({ save: { [name]: path } });
export const setUp = (steps: HttpStep[]): HttpStep[] => steps.map((step) => ({ ...step, setUp: true }));
export const later = (step: HttpStep): HttpStep => ({ ...step, nextSecond: true });
export const until = (step: HttpStep, field: string, is: string | number | boolean): HttpStep => ({
  ...step,
  until: { field, is },
});
/** A team's new member starts to watch its repositories in the background, which shows in their counts. */
export const watching = (as: Sender, ...names: string[]): HttpStep[] =>
  names.map((name) => as(`GET /repos/{org}/${name}/subscription`, undefined, { until: { status: 200 } }));
export const tied = (step: HttpStep): HttpStep => ({
  ...step,
  anyOrder: 'It is sorted by a time in whole seconds, and these may tie.',
});
export const unsorted = (step: HttpStep): HttpStep => ({ ...step, anyOrder: 'Gitea does not sort it.' });

export const base64 = (text: string): string => Buffer.from(text).toString('base64');
export const words = (text: string): string[] => text.trim().split(/\s+/);
/** `each('state', 'open all')` is the queries `state=open` and `state=all`. */
export const each = (name: string, values: string): string[] => words(values).map((value) => `${name}=${value}`);
/** A body for each of these values of one field. */
export const trying = (field: string, ...values: unknown[]): Record<string, unknown>[] =>
  values.map((value) => ({ [field]: value }));

export const PAGES = words('limit=1 limit=1&page=2 limit=2&page=1 page=9');
export const SINCE = words(`since=2001-01-01T00:00:00Z since=2099-01-01T00:00:00Z before=2001-01-01T00:00:00Z
  before=2099-01-01T00:00:00%2B02:00 since=yesterday`);

export function op(step: HttpStep, details: Details = {}): Operation {
  return { step, ...details };
}

/** An operation that the owner reads. */
export function get(path: string, queries: string[] = [], details: Details = {}): Operation {
  return op(owner(`GET ${path}`), { queries, ...details });
}

/** The same for a list that comes in pages. */
export function list(path: string, queries: string[] = [], details: Details = {}): Operation {
  return get(path, [...PAGES, ...queries], details);
}

/** The owner's reads that show what an operation changed. */
export function shown(...paths: string[]): Details {
  return { readBack: paths.map((path) => owner(`GET ${path}`)) };
}

export function upload(step: HttpStep, filename: string, content = 'Depth in fathoms\n'): HttpStep {
  const part = `Content-Disposition: form-data; name="attachment"; filename="${filename}"\r\n\r\n${content}`;
  const headers = { 'Content-Type': 'multipart/form-data; boundary=part' };
  return { ...step, headers, body: `--part\r\n${part}\r\n--part--\r\n` };
}

/** The operations on what is attached to an issue, a comment or a release. */
export function attachments(parent: string): Operation[] {
  const [all, one] = [`${parent}/assets`, `${parent}/assets/{asset}`];
  const attach = (name: string): HttpStep => upload(owner(`POST ${all}`, undefined, keep(name)), 'depths {nth}.txt');
  return [
    op(attach('asset'), { queries: each('name', 'other.txt K%C3%BCste%20%231.pdf tool.exe a/b.txt'), ...shown(all) }),
    get(all),
    get(one),
    op(owner(`PATCH ${one}`, { name: 'renamed {nth}.txt' }), { bodies: trying('name', '', 'a.exe'), ...shown(one) }),
    op(owner(`DELETE ${all}/{doomed}`), { prepare: [attach('doomed')], ...shown(all) }),
  ];
}

/** A PNG of one pixel. */
export const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
