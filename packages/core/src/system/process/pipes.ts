import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { Output } from './output.js';

// Node's "pipes" are sockets, and Linux refuses to open a socket as /dev/stdin or /dev/stderr. A candidate that does
// so works in a shell, so it must work here. Node cannot make a pipe, but it can open one again and again through
// /proc: we borrow three from a shell, and keep a handle on each that is neither of its ends.
const O_PATH = 0o10000000;
const LEND_PIPES = `exec 6<&0; : | { : | { : | /bin/sh -c 'echo $$; read _ <&6' 3<&4 4<&5 5<&0; } 5<&0; } 4<&0`;

type Handles = [stdin: number, stdout: number, stderr: number];

const idle: Handles[] = [];
let supported = process.platform === 'linux';

function openEnd(handle: number, mode: number): number {
  return openSync(`/proc/self/fd/${handle}`, mode | constants.O_NONBLOCK);
}

async function borrow(): Promise<Handles | undefined> {
  const lender = spawn('/bin/sh', ['-c', LEND_PIPES], { stdio: ['pipe', 'pipe', 'ignore'], env: {} });
  try {
    const said: unknown[] = await Promise.race([once(lender.stdout, 'data'), once(lender, 'close')]);
    const hold = (fd: number): number => openSync(`/proc/${Number(String(said[0]))}/fd/${fd}`, O_PATH);
    const handles: Handles = [hold(3), hold(4), hold(5)];
    closeSync(openEnd(handles[0], constants.O_RDONLY));
    lender.stdin.end();
    await once(lender, 'close');
    return handles;
  } catch {
    lender.stdin.destroy();
    supported = false;
    return undefined;
  }
}

const unread = Buffer.allocUnsafe(65_536);

/** A pipe keeps its content while anything holds it, as a daemon may that an earlier launch handed its input to. */
function openEmptied(handle: number): [reading: number, writing: number] {
  const reading = openEnd(handle, constants.O_RDONLY);
  try {
    readSync(reading, unread);
  } catch {
    // EAGAIN: it is empty.
  }
  return [reading, openEnd(handle, constants.O_WRONLY)];
}

/** Writes what fits at once, which is nearly always everything, and the rest as the program reads it. */
function feed(fd: number, input: Buffer): Socket | undefined {
  const written = input.length === 0 ? 0 : writeSync(fd, input);
  if (written === input.length) {
    closeSync(fd);
    return undefined;
  }
  const socket = new Socket({ fd, readable: false });
  // A program may close its input early.
  socket.on('error', () => undefined);
  socket.write(input.subarray(written), () => socket.destroy());
  return socket;
}

export interface Pipes {
  /** The child's ends. */
  stdio: ['ignore' | number, number, number];
  /** The same, as paths that another process can open. */
  paths: [string, string, string];
  outputs: [Output, Output];
  /** Closes our copies of the child's ends, once the child has its own. */
  handOver: () => void;
  /** Pipes are used again only if no process can still hold them. */
  release: (reusable: boolean) => void;
}

/** Real pipes for one launch, with `input` on its way; undefined where the system has no such /proc. */
export async function openPipes(input: Buffer | undefined): Promise<Pipes | undefined> {
  const handles = idle.pop() ?? (supported ? await borrow() : undefined);
  if (!handles) return undefined;
  const pathOf = (handle: number): string => `/proc/${process.pid}/fd/${handle}`;
  const stdin = input && openEmptied(handles[0]);
  const feeder = stdin && feed(stdin[1], input);
  const [stdout, stderr] = [openEmptied(handles[1]), openEmptied(handles[2])];
  const held = [...(stdin ? [stdin[0]] : []), stdout[1], stderr[1]];
  const handOver = (): void => {
    for (const fd of held.splice(0)) closeSync(fd);
  };
  return {
    stdio: [stdin?.[0] ?? 'ignore', stdout[1], stderr[1]],
    paths: [stdin ? pathOf(handles[0]) : '/dev/null', pathOf(handles[1]), pathOf(handles[2])],
    outputs: [new Output(stdout[0]), new Output(stderr[0])],
    handOver,
    release(reusable) {
      handOver();
      feeder?.destroy();
      if (reusable && !feeder) idle.push(handles);
      else for (const handle of handles) closeSync(handle);
    },
  };
}
