import type { Fixture, Program, Scope } from '@recipkg-tests/core';
import { Server } from './server.js';

type Slot = Fixture<Server>;

const idleSlots: Fixture<Map<Program, Slot[]>> = () => Promise.resolve(new Map<Program, Slot[]>());

/**
 * Lends `work` a server that nobody else is using, so that a crash or a hang is never blamed on another check.
 * It holds the keys of earlier cases. If `work` throws, the server is not lent again.
 */
export async function withServer<Value>(
  scope: Scope,
  program: Program,
  work: (server: Server) => Promise<Value>,
): Promise<Value> {
  const pool = await scope.use(idleSlots);
  const idle = pool.get(program) ?? [];
  pool.set(program, idle);
  const slot: Slot = idle.pop() ?? ((owner) => Server.start(owner, { program }));
  const value = await work(await scope.use(slot));
  idle.push(slot);
  return value;
}
