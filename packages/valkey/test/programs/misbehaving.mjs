// Usage: misbehaving.mjs MODE ARGS…  Answers PING, and treats every other command as MODE says.
import { createServer } from 'node:net';

const [mode, ...args] = process.argv.slice(2);
if (args.includes('--version')) process.exit(0);

function flood(socket, start, chunk) {
  const more = () => {
    while (socket.write(chunk));
  };
  socket.on('drain', more).write(start);
  more();
}

const MODES = {
  silent: () => {},
  dies: () => process.kill(process.pid, 'SIGKILL'),
  http: (socket) => socket.write('HTTP/1.1 400 Bad Request\r\n\r\n'),
  truncated: (socket) => socket.end('$10\r\nabc'),
  'endless-line': (socket) => flood(socket, '+', 'x'.repeat(65536)),
  'endless-nesting': (socket) => flood(socket, '', '*1\r\n'.repeat(16384)),
  'endless-array': (socket) => flood(socket, '*200000\r\n', `$65536\r\n${'x'.repeat(65536)}\r\n`),
};

createServer((socket) => {
  socket.on('error', () => {});
  socket.on('data', (data) =>
    String(data) === '*1\r\n$4\r\nPING\r\n' ? socket.write('+PONG\r\n') : MODES[mode](socket),
  );
}).listen(args[args.indexOf('--unixsocket') + 1]);
