import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Step } from '../fault.js';
import { encodeRequest } from '../resp/request.js';

const SOCKET = 'valkey.sock';
const DEADLINE_MS = 10_000;

export async function until(what: string, condition: () => boolean): Promise<void> {
  const deadline = Date.now() + DEADLINE_MS;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await pause(2);
  }
}

export function wire(steps: readonly Step[]): Buffer {
  return Buffer.concat(steps.map((step) => encodeRequest(typeof step === 'string' ? step.split(' ') : step)));
}

/** Keeps every byte that it receives. */
export class Client {
  received = '';
  private marks = 0;

  constructor(readonly socket: Socket) {
    socket.on('data', (chunk: Buffer) => (this.received += chunk.toString('latin1')));
    socket.on('error', () => undefined);
  }

  /** Sends the commands in one write, and waits for their replies. */
  async run(steps: readonly Step[]): Promise<void> {
    const mark = `mark-${this.marks++}`;
    this.socket.write(wire([...steps, ['PING', mark]]));
    await until(mark, () => this.received.includes(`${mark}\r\n`));
  }

  /** All that it received, once the server has hung up. */
  async rest(): Promise<string> {
    await until('the connection to close', () => this.socket.closed);
    return this.received;
  }
}

export interface Running {
  child: ChildProcess;
  directory: string;
  connect: () => Client;
}

/** The socket's file appears a moment before anything listens on it. */
async function untilAnswering(path: string): Promise<void> {
  const deadline = Date.now() + DEADLINE_MS;
  while (Date.now() < deadline) {
    const probe = new Client(connect(path));
    probe.socket.write(wire(['QUIT']));
    if ((await probe.rest()) !== '') return;
    await pause(2);
  }
  throw new Error('Gave up waiting for the server to answer.');
}

export async function withServer<T>(program: string, use: (server: Running) => Promise<T>): Promise<T> {
  const directory = await mkdtemp(join(tmpdir(), 'valkey-'));
  const path = join(directory, SOCKET);
  const args = ['--port', '0', '--unixsocket', SOCKET, '--save', ''];
  const child = spawn(program, args, { cwd: directory, stdio: 'ignore' });
  const exited = once(child, 'exit');
  try {
    await until('the socket', () => existsSync(path));
    await untilAnswering(path);
    return await use({ child, directory, connect: () => new Client(connect(path)) });
  } finally {
    child.kill('SIGKILL');
    await exited;
    await rm(directory, { recursive: true, force: true });
  }
}
