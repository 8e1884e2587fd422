// The SDK driver's custom tool appends its `entry` to ledger.txt, and answers "booked ENTRY".
import type { Scope } from '@recipkg-tests/core';
import type { Reply } from '@recipkg-tests/fake-model';
import { expectFile } from '../files.js';
import { calls, startModel } from '../model.js';
import { Conversation } from './conversation.js';

export const QUESTION = 'Please book the café bill';
export const BOOKS = calls('ledger', { entry: 'café 12' });
export const BOOKED = 'booked café 12';

/** A conversation that has the tool and has been sent the question, but has not run. */
export async function askToBook(scope: Scope, replies: Reply[], alwaysConfirm?: boolean): Promise<Conversation> {
  const model = await startModel(scope, ...replies);
  const conversation = await Conversation.open(scope, model, { tools: [{ name: 'ledger' }], alwaysConfirm });
  await conversation.send(QUESTION);
  return conversation;
}

export function expectBookings(scope: Scope, count: 0 | 1): void {
  expectFile(scope, 'ledger.txt', count === 0 ? undefined : 'café 12\n');
}
