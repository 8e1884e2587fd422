import { eventually, type HttpReply, type Scope } from '@recipkg-tests/core';
import type { Account } from './instance.js';

/** Gives Gitea's verdict. While it tests a pull request in the background, it asks us to try again. */
export function tryMerge(scope: Scope, { api }: Account, pull: string, style = 'merge'): Promise<HttpReply> {
  return eventually(
    scope,
    'a verdict on the merge',
    () => api.post(`${pull}/merge`, { Do: style }),
    ({ status, text }) => status !== 405 || !/try again later/i.test(text),
  );
}
