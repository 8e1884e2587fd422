import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Fault, Step } from '../fault.js';
import { until, wire, type Running } from './running.js';

/** Gives what it observed. */
export type Scenario = (server: Running) => Promise<string>;

/** Blanks what differs between two runs of the real server. */
function steady(received: string): string {
  return received
    .replace(/\$\d+\r\n# Server\r\n[^]*?\r\n\r\n/g, (info) => info.replace(/^\$\d+|:.*/gm, ''))
    .replace(/^\+\d+\.\d+ \[/gm, '+[');
}

export function witnessOf({ command, witness, listener = [] }: Fault): Scenario {
  return async (server) => {
    const listening = server.connect();
    await listening.run(listener);
    const client = server.connect();
    await client.run(witness);
    await listening.run([]);
    // Many random draws agree only in which values came up.
    if (command.includes('RAND')) return [...new Set(client.received.split('\r\n'))].sort().join(' ');
    // A monitor may see its own PING late.
    return steady(client.received + listening.received).replace(/^\+\[.*"PING".*\r\n/gm, '');
  };
}

function sending(...parts: (string | Buffer)[]): Scenario {
  return async (server) => {
    const client = server.connect();
    for (const part of parts) {
      client.socket.write(part);
      await nextTurn();
    }
    return steady(await client.rest());
  };
}

const session = (...steps: Step[]): Scenario => sending(wire([...steps, 'QUIT']));

function ending(stop: (server: Running) => void): Scenario {
  return async (server) => {
    await server.connect().run([]);
    const exited = once(server.child, 'exit');
    stop(server);
    return JSON.stringify([await exited, await readdir(server.directory)]);
  };
}

const BIG = 'x'.repeat(3_000_000);
const SUBSCRIPTIONS = ['SUBSCRIBE a b', 'SSUBSCRIBE s', 'PUBLISH a own', 'UNSUBSCRIBE', 'SUNSUBSCRIBE', 'PUNSUBSCRIBE'];

/** The control must act as the real server does in each of these. */
export const transparency: Record<string, Scenario> = {
  inline: sending('PING\r\n\r\nSET a  b\n*0\r\n*-1\r\nECHO "x y"\r\nGET a\r\nQUIT\r\n'),
  'open quote': sending('PING\r\nECHO "x\r\n'),
  'bad count': sending('PING\r\n*x\r\n'),
  'huge count': sending('*3000000000\r\n'),
  'bad type': sending('*2\r\n$4\r\nECHO\r\n:1\r\n'),
  'huge length': sending('*2\r\n$4\r\nECHO\r\n$9999999999\r\n'),
  'endless line': sending('x'.repeat(70_000)),
  'byte by byte': sending(...Array.from(wire(['SET a b', 'GET a', 'QUIT']).toString('latin1'))),
  pipeline: session(...Array.from({ length: 20_000 }, () => 'INCR n')),
  'big values': session(['SET', 'a', BIG], 'GET a', 'MGET a b a', 'STRLEN a'),
  'subscriptions in RESP2': session(...SUBSCRIPTIONS, 'RESET', 'GET a'),
  'subscriptions in RESP3': session('HELLO 3', ...SUBSCRIPTIONS, 'MULTI', 'SUBSCRIBE c d', 'GET a', 'EXEC'),
  tracking: session('HELLO 3', 'CLIENT TRACKING ON', 'GET a', 'SET a b', 'GET a'),
  'CLIENT REPLY': session('CLIENT REPLY SKIP', 'INCR n', 'INCR n', 'CLIENT REPLY OFF', 'INCR n', 'CLIENT REPLY ON'),
  'socket name': session('CONFIG GET unixsocket', 'CLIENT KILL LADDR [valkey.sock:0]:0 SKIPME yes', 'GET a'),
  timeout: session('BLPOP a 0.01', 'PING'),
  'half close': async (server) => {
    const client = server.connect();
    client.socket.end(wire(['SET a b', 'GET a']));
    return client.rest();
  },
  'MONITOR, blocking and CLIENT KILL': async (server) => {
    const [monitor, blocked, other] = [server.connect(), server.connect(), server.connect()];
    await monitor.run(['MONITOR']);
    const popped = blocked.run(['BLPOP jobs 0']);
    await until('BLPOP', () => monitor.received.includes('"BLPOP"'));
    await other.run(['RPUSH jobs wash']);
    await popped;
    await other.run(['CLIENT KILL ADDR [valkey.sock:0]:0 SKIPME yes']);
    const lines = steady(await monitor.rest()).replace(/^\+\[.*"PING".*\r\n/gm, '');
    return lines + (await blocked.rest()) + other.received;
  },
  SHUTDOWN: ending((server) => server.connect().socket.write(wire(['SHUTDOWN NOSAVE']))),
  SIGTERM: ending(({ child }) => child.kill('SIGTERM')),
  SIGINT: ending(({ child }) => child.kill('SIGINT')),
};
