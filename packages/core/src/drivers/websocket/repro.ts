// A repro holds a WebSocket open in the background. It sends what is added to FILE.in, and copies to FILE.out what it prints.
import { shellJoin, shellQuote, waitCommand } from '../../system/text/shell.js';

const OPEN = 'socket open';
const CLOSED = 'socket closed';

const PROGRAM = [
  'const [, file, url] = process.argv, socket = new WebSocket(url); let sent = 0;',
  'const say = (line) => { console.log(line); fs.appendFileSync(file + ".out", line + "\\n") };',
  'const send = () => fs.readFileSync(file + ".in", "utf8").split("\\0").slice(sent, -1).forEach((text) => { sent++; socket.send(text) });',
  `socket.onopen = () => { say("${OPEN}"); setInterval(send, 20) };`,
  'socket.onmessage = ({ data }) => { try { data = JSON.stringify(JSON.parse(data)) } catch {} say("frame " + data) };',
  `socket.onclose = socket.onerror = ({ code }) => { say("${CLOSED}: " + (code ?? "error")); process.exit() }`,
].join(' ');

export const SOCKET_FUNCTION = `websocket() { : >"$1.in"; : >"$1.out"; node --experimental-websocket --no-warnings -e '${PROGRAM}' "$@" </dev/null & servers="$servers $!"; }`;

/** Texts by which a repro knows the frame that a check waited for, in its compact JSON. */
export interface FrameSign {
  has: string[];
  lacks?: string;
}

function waitUnlessClosed(file: string, condition: string): string {
  return waitCommand(`${condition} || grep -q '^${CLOSED}' ${shellQuote(`${file}.out`)}`);
}

export function openCommand(file: string, url: string): string {
  return `${shellJoin(['websocket', file, url])}; ${waitUnlessClosed(file, `[ -s ${shellQuote(`${file}.out`)} ]`)}`;
}

export function sendCommand(file: string, text: string): string {
  return `printf '%s\\0' ${shellQuote(text)} >>${shellQuote(`${file}.in`)}`;
}

/** Waits for a frame, for so many frames, or with neither for the socket to close. */
export function awaitCommand(file: string, wanted?: FrameSign | number): string {
  const frames = shellQuote(`${file}.out`);
  if (wanted === undefined) return waitUnlessClosed(file, 'false');
  if (typeof wanted === 'number') return waitUnlessClosed(file, `[ $(grep -c ^frame ${frames}) -ge ${wanted} ]`);
  const filters = wanted.has.map((text) => `grep -F -e ${shellQuote(text)}`);
  if (wanted.lacks !== undefined) filters.push(`grep -vF -e ${shellQuote(wanted.lacks)}`);
  return waitUnlessClosed(file, [`grep ^frame ${frames}`, ...filters, 'grep -q .'].join(' | '));
}
