// What a wrapper runs: launcher REAL_SERVER COMMA_SEPARATED_FAULT_IDS SERVER_ARGUMENTS...
import { spawn } from 'node:child_process';
import { chmodSync, rmSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { selectFaults } from './faults/index.js';
import { SocketAlias } from './proxy/alias.js';
import { createProxy } from './proxy/proxy.js';

const SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2', 'SIGABRT'] as const;
const POLL_MS = 2;
/** How long the last replies may take to reach their clients. */
const DRAIN_DEADLINE_MS = 500;

const [realServer = '', ids = '', ...args] = process.argv.slice(2);
const socketAt = args.lastIndexOf('--unixsocket') + 1;
const alias = new SocketAlias(args[socketAt] ?? '');
const directory = args.includes('--dir') ? (args[args.lastIndexOf('--dir') + 1] ?? '.') : '.';
const locate = (socket: string): string => (isAbsolute(socket) ? socket : join(directory, socket));
const realPath = locate(alias.real);
const askedPath = locate(alias.asked);

const proxy = createProxy(realPath, selectFaults(ids.split(',').filter((id) => id !== '')), alias);
rmSync(realPath, { force: true });

// In a group of its own, so that a signal to our group reaches it once and not twice.
const server = spawn(
  realServer,
  args.map((arg, index) => (index === socketAt ? alias.real : arg)),
  { stdio: 'inherit', detached: true },
);
server.on('error', ({ message }) => {
  console.error(`The real server did not start (${message}). Write the wrapper again with its path.`);
  process.exit(127);
});
for (const signal of SIGNALS) process.on(signal, () => server.kill(signal));

// SIGKILL cannot be passed on, so a shell waits for our end of a pipe to close.
const watchdog = spawn('/bin/sh', ['-c', 'read -r line || kill -s KILL -- "-$0"', String(server.pid)], {
  stdio: ['pipe', 'ignore', 'ignore'],
  detached: true,
});

const poll = setInterval(() => {
  const socket = statSync(realPath, { throwIfNoEntry: false });
  if (socket === undefined) return;
  clearInterval(poll);
  rmSync(askedPath, { force: true });
  proxy.listen(askedPath, () =>
    chmodSync(askedPath, statSync(realPath, { throwIfNoEntry: false })?.mode ?? socket.mode),
  );
}, POLL_MS);

server.on('exit', (code, signal) => {
  clearInterval(poll);
  watchdog.kill();
  const leave = (): void => {
    if (signal === null) process.exit(code ?? 1);
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  };
  proxy.close(leave);
  setTimeout(leave, DRAIN_DEADLINE_MS).unref();
});
