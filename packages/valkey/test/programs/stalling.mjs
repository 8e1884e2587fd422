// Usage: stalling.mjs VALKEY hangs|dawdles ARGS…  A real server that never answers one case in fifty, or answers it
// after 2 s. It knows a case by the number in its keys, and says "stalled" on stderr for each.
import { spawn } from 'node:child_process';
import { connect, createServer } from 'node:net';

const [valkey, mode, ...args] = process.argv.slice(2);
const socket = args.includes('--unixsocket') ? args[args.indexOf('--unixsocket') + 1] : undefined;
const inner = spawn(valkey, socket ? [...args, '--unixsocket', 'inner.sock'] : args, { stdio: 'inherit' });
inner.on('exit', (status) => process.exit(status ?? 1));
process.on('SIGTERM', () => inner.kill());

let lastStalled;

function relay(client) {
  const server = connect('inner.sock');
  server.on('error', () => client.destroy()).pipe(client);
  client.on('error', () => {}).on('close', () => server.destroy());
  client.on('data', (chunk) => {
    const number = /case(\d{8}):/.exec(chunk.toString('latin1', 0, 2000))?.[1];
    if (number % 50 !== 0 || number === lastStalled) return void server.write(chunk);
    lastStalled = number;
    console.error('stalled');
    if (mode === 'dawdles') setTimeout(() => server.write(chunk), 2000);
    else client.removeAllListeners('data');
  });
}

if (socket) createServer(relay).listen(socket);
