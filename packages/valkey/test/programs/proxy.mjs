// Usage: proxy.mjs VALKEY MODE ARGS…  Stands in front of a real server, and shuffles or spoils what passes.
import { spawn } from 'node:child_process';
import { connect, createServer } from 'node:net';

const [valkey, mode, ...args] = process.argv.slice(2);
if (args.includes('--version')) process.exit(0);
const socket = args[args.indexOf('--unixsocket') + 1];
const inner = spawn(valkey, [...args, '--unixsocket', 'inner.sock'], { stdio: 'inherit' });
inner.on('exit', () => process.exit());
process.on('SIGTERM', () => inner.kill());

/** A frame and where it ends. An aggregate is a list of frames with its `mark`, and anything else its own bytes. */
function parse(text, at = 0) {
  const end = text.indexOf('\r\n', at) + 2;
  if (end === 1) return undefined;
  const length = Number(text.slice(at + 1, end - 2));
  const mark = text[at];
  if (!'*%~>'.includes(mark) || length < 0) {
    const stop = '$='.includes(mark) && length >= 0 ? end + length + 2 : end;
    return stop <= text.length ? [text.slice(at, stop), stop] : undefined;
  }
  const items = Object.assign([], { mark });
  for (at = end; items.length < length * (mark === '%' ? 2 : 1);) {
    const item = parse(text, at);
    if (!item) return undefined;
    items.push(item[0]);
    at = item[1];
  }
  return [items, at];
}

function encode(frame) {
  if (!Array.isArray(frame)) return frame;
  return `${frame.mark ?? '*'}${frame.length / (frame.mark === '%' ? 2 : 1)}\r\n${frame.map(encode).join('')}`;
}

function relay(from, to, change) {
  let text = '';
  from.on('error', () => to.destroy()).on('close', () => to.end());
  from.on('data', (chunk) => {
    text += chunk.toString('latin1');
    for (let frame; (frame = parse(text)); text = text.slice(frame[1])) to.write(encode(change(frame[0])), 'latin1');
  });
}

function shuffle(items, width = 1) {
  if (!Array.isArray(items)) return items;
  const groups = Array.from({ length: items.length / width }, (_, i) => items.slice(i * width, (i + 1) * width));
  const keyed = groups.map((group) => [Math.random(), group]).sort(([left], [right]) => left - right);
  return keyed.flatMap(([, group]) => group);
}

function shuffled([name, ...rest], reply) {
  const has = (pattern) => rest.some((word) => pattern.test(word));
  if (/^(SMEMBERS|SINTER|SUNION|SDIFF|SPOP|SRANDMEMBER|KEYS|HKEYS|HVALS)$/i.test(name)) return shuffle(reply);
  if (/^[HZ]RAND/i.test(name)) return shuffle(reply, has(/^WITH/i) ? 2 : 1);
  if (/^HGETALL$/i.test(name)) return shuffle(reply, 2);
  if (name === 'PUBSUB' && has(/CHANNELS/)) return shuffle(reply);
  if (!/SCAN$/i.test(name) || !Array.isArray(reply)) return reply;
  return [reply[0], shuffle(reply[1], /^[HZ]/i.test(name) && !has(/^NO/i) ? 2 : 1)];
}

/** Each is a slip that a reconstruction could make. */
const SLIPS = {
  LREM: (words) => words.map((word, index) => (index === 2 && word === '-2' ? '2' : word)),
  GETSET: (words) => (words.length === 3 ? ['SET', words[1], words[2], 'GET', 'KEEPTTL'] : words),
  ZCOUNT: (words) => words.map((word, index) => (index === 3 ? word.replace(/^\((?=\d)/, '') : word)),
  SMOVE: (words) => (words.length === 4 && words[1] === words[2] ? ['SREM', words[1], words[3]] : words),
};

/** Each breaks one of the recipe's samples. */
const LAX = {
  SET: (words) => words.filter((word) => word !== 'KEEPTTL'),
  NOSUCH: () => ['PING'],
  HSET: (words) => (words[1] === 'text' ? ['DEL', 'text'] : words),
  ACL: (words) => words.map((word) => (word.startsWith('~') ? '~*' : word)),
  SAVE: () => ['SELECT', '0'],
};

/** SETEX and HEXPIRE give two seconds too few. */
function hasty(words) {
  const isTime = (word, index) => index === 2 && /^(SETEX|HEXPIRE)$/.test(words[0]) && /^[1-9]\d{2,3}$/.test(word);
  return words.map((word, index) => (isTime(word, index) ? String(word - 2) : word));
}

createServer((client) => {
  const [server, asked] = [connect('inner.sock'), []];
  relay(client, server, (frame) => {
    let words = frame.map((bulk) => bulk.slice(bulk.indexOf('\n') + 1, -2));
    asked.push(words);
    if (mode === 'hasty') words = hasty(words);
    if (mode === 'lax') words = LAX[words[0]]?.(words) ?? words;
    if (mode === 'slips') words = SLIPS[words[0]]?.(words) ?? words;
    return words.map((word) => `$${word.length}\r\n${word}\r\n`);
  });
  relay(server, client, (reply) => {
    if (mode === 'deaf' && reply.mark === '>') return '';
    const words = asked.shift() ?? [''];
    if (mode === 'shuffle') return shuffled(words, reply);
    return words[0] === 'RPOP' && reply === '*-1\r\n' ? '$-1\r\n' : reply;
  });
}).listen(socket);
