import type { Fixture, Scope } from '@recipkg-tests/core';
import { Server } from './server.js';

/** A server that nobody else is using, so that a crash or a hang is never blamed on another check. */
export interface Loan<Lent = Server> {
  /** It holds the keys of earlier cases. */
  server: Lent;
  /** Knows how the server was started. */
  scope: Scope;
  /** Set it when the server may be broken: it is then killed, and not lent again. */
  spoilt: boolean;
  /** Gives it back early. Otherwise the loan ends with the borrower's scope. */
  close: () => Promise<void>;
}

/** Gives a function that lends what `start` makes, and starts another only when all are in use. */
export function pool<Lent>(
  start: Fixture<Lent>,
  kill: (lent: Lent) => unknown,
): (borrower: Scope) => Promise<Loan<Lent>> {
  const idleSlots: Fixture<Fixture<Lent>[]> = () => Promise.resolve([]);
  return async (borrower) => {
    const idle = await borrower.use(idleSlots);
    const slot: Fixture<Lent> = idle.pop() ?? ((owner) => start(owner));
    const scope = borrower.branch();
    const loan: Loan<Lent> = { server: await scope.use(slot), scope, spoilt: false, close: scope.close };
    scope.defer(() => (loan.spoilt ? kill(loan.server) : idle.push(slot)));
    return loan;
  };
}

export const borrowServer = pool(
  (owner) => Server.start(owner),
  (server) => server.isShared || server.service.kill(),
);
