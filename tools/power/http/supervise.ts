import { spawn } from 'node:child_process';
import { appendFileSync, existsSync } from 'node:fs';
import { selectFaults, type Fault } from './fault.js';
import type { Planted, Shadow } from './planting.js';
import { accepts, freePort, listen, LOOPBACK, waitUntil } from './ports.js';
import { createProxy } from './proxy.js';
import type { Settings } from './wrapper.js';

export interface Launch {
  /** Where the caller expects the server. */
  askedPort: number;
  args: string[];
  env: NodeJS.ProcessEnv;
  /** Runs once the real server listens, before any client can reach it. */
  started?(): void;
}

/** Says how to start the real server on `port`, with its own requests going through `relay`. */
export type Prepare = (given: { args: string[]; port: number; relay: string }) => Launch;

const SETPRIV = '/usr/bin/setpriv';
const SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT'] as const;

function startServer(real: string, { args, env }: Launch): void {
  // SIGKILL cannot be handed on, but Linux can end a child with its parent.
  const child = existsSync(SETPRIV)
    ? spawn(SETPRIV, ['--pdeathsig', 'KILL', real, ...args], { env, stdio: 'inherit' })
    : spawn(real, args, { env, stdio: 'inherit' });
  for (const signal of SIGNALS) process.on(signal, () => child.kill(signal));
  process.once('exit', () => child.kill('SIGKILL'));
  child.once('exit', (status, signal) => {
    if (signal !== null) process.removeAllListeners(signal).kill(process.pid, signal);
    process.exit(status ?? 1);
  });
}

async function run(known: readonly Fault[], prepare: Prepare): Promise<void> {
  const [settings = '', ...args] = process.argv.slice(2);
  const { real, faults, shadowLog } = JSON.parse(settings) as Settings;
  const planted = (side: 'incoming' | 'outgoing'): Planted[] =>
    selectFaults(known, faults).flatMap(({ id, [side]: plant }) => (plant ? [{ id, plant }] : []));
  const shadow: Shadow | undefined =
    shadowLog === undefined
      ? undefined
      : (id, { method, url }): void => appendFileSync(shadowLog, `${id}\t${method}\t${url.pathname}\n`);

  const relayPort = await listen(createProxy({ planted: planted('outgoing'), shadow }));
  const port = await freePort();
  const launch = prepare({ args, port, relay: `http://${LOOPBACK}:${relayPort}` });
  startServer(real, launch);
  await waitUntil('the real server', () => accepts(port));
  launch.started?.();
  await listen(
    createProxy({ origin: `http://${LOOPBACK}:${port}`, planted: planted('incoming'), shadow }),
    launch.askedPort,
  );
}

/** The wrapper's main program. It ends when the real server does, and in the same way. */
export function supervise(known: readonly Fault[], prepare: Prepare): void {
  run(known, prepare).catch((error: unknown) => {
    console.error(`The wrapper failed: ${error instanceof Error ? error.message : String(error)}`);
    process.exit(1);
  });
}
