import type { Fixture, Scope } from '@recipkg-tests/core';
import { Server } from './server.js';

type Slot = Fixture<Server>;

const idleSlots: Fixture<Slot[]> = () => Promise.resolve([]);

/** A server that nobody else is using, so that a crash or a hang is never blamed on another check. */
export interface Loan {
  /** It holds the keys of earlier cases. */
  server: Server;
  /** Knows how the server was started. */
  scope: Scope;
  /** Set it when the server may be broken: it is then killed, and not lent again. */
  spoilt: boolean;
  /** Gives it back early. Otherwise the loan ends with the borrower's scope. */
  close: () => Promise<void>;
}

export async function borrowServer(borrower: Scope): Promise<Loan> {
  const idle = await borrower.use(idleSlots);
  const slot: Slot = idle.pop() ?? ((owner) => Server.start(owner));
  const scope = borrower.branch();
  const loan: Loan = { server: await scope.use(slot), scope, spoilt: false, close: scope.close };
  scope.defer(() => (loan.spoilt ? loan.server.service.kill() : idle.push(slot)));
  return loan;
}
