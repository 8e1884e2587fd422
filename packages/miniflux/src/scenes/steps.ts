import { site, type Conversation, type HttpStep, type Page } from '@recipkg-tests/core';
import { HOME, pageOf } from '../feeds/documents.js';

/** An id that nothing has. */
export const ABSENT = 987654321;

export type Send = (request: string, json?: unknown, more?: Partial<HttpStep>) => HttpStep;

function sender(as: string | undefined): Send {
  return (request, json, more) => ({ as, request, json, ...more });
}

export const reader = sender('reader');
export const other = sender('other');
export const admin = sender('admin');
export const subscriber = sender('subscriber');
export const nobody = sender(undefined);

export const setUp = (step: HttpStep): HttpStep => ({ ...step, setUp: true });

/** A conversation among the actors that its steps name. */
export function talk(name: string, ...given: (HttpStep | HttpStep[])[]): Conversation {
  const steps = given.flat();
  const text = JSON.stringify(steps);
  const isNamed = (actor: string): boolean => new RegExp(`"as":"${actor}[":]|\\{${actor}(_id|_token)?\\}`).test(text);
  return { name, actors: ['reader', 'other', 'admin', 'subscriber'].filter(isNamed), steps };
}

/** Sets what a path in the conversation's folder of the site serves. */
export const serve = (path: string, page: string | Page): HttpStep => site.serve(`/{run}/${path}`, pageOf(page));

export const redirect = (path: string, status: number, to: string): HttpStep =>
  serve(path, { status, headers: { Location: to } });

/** What readers of a site may rely on. The other headers of a request have a check of their own. */
const TELLING = ['user-agent', 'authorization', 'cookie', 'if-none-match', 'if-modified-since'];

/** The requests that came for paths that start so. */
export const fetched = (path: string, count?: number): HttpStep =>
  site.received(`/{run}/${path}`, { headers: TELLING, count });

export const forget = site.forget('/{run}/');

/** Subscribes to `NAME.xml`, and saves the feed's id as `{NAME}`. */
export function subscribe(send: Send, name = 'feed', settings: object = {}): HttpStep {
  return send('POST /feeds', { feed_url: `${HOME}/${name}.xml`, ...settings }, { save: { [name]: 'feed_id' } });
}

/** Serves a feed and subscribes to it, to prepare later steps. */
export function given(send: Send, document: string | Page, settings: object = {}, name = 'feed'): HttpStep[] {
  return [serve(`${name}.xml`, document), setUp(subscribe(send, name, settings))];
}

/** Saves the ids of a feed's entries, oldest first. */
export function naming(send: Send, names: string[], feed = 'feed'): HttpStep {
  const save = Object.fromEntries(names.map((name, index) => [name, `entries.${index}.id`]));
  return send(`GET /feeds/{${feed}}/entries`, undefined, { save, setUp: true });
}

export function category(send: Send, name: string, json: object): HttpStep {
  return send('POST /categories', json, { save: { [name]: 'id' }, setUp: true });
}

/** Repeats a read until a field has this value. */
export const until = (step: HttpStep, field: string, is: string | number): HttpStep => ({
  ...step,
  until: { field, is },
});
