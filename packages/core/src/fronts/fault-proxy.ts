// Plants faults in a real HTTP server, by a proxy in front of it.

/** Replaces the first match of a pattern. */
export type Rewrite = [from: RegExp, to: string];

export interface HttpFault {
  /** The requests that it touches. It is tried on `METHOD PATH BODY`. */
  on: RegExp;
  /** Changes `METHOD PATH BODY` on its way in. */
  request?: Rewrite;
  /** Changes `STATUS BODY` on its way out. */
  reply?: Rewrite;
}

/** How to put a server behind the proxy, in shell code that has the program's arguments. */
export interface ProxiedServer {
  path: string;
  /** Succeeds when the arguments start the server. */
  serves: string;
  /** Sets `port` to the one that the server was given, and makes it listen on `$inner`. */
  divert: string;
}

export function faultAsJson(fault: HttpFault): string {
  return JSON.stringify(fault, (_, value: unknown) => (value instanceof RegExp ? value.source : value));
}

/** Takes its own port, the server's, and a file with the present fault. It ends when the server has. */
export const PROXY_SOURCE = String.raw`
const http = require('http'), fs = require('fs'), { buffer } = require('stream/consumers');
const [port, inner, faultFile] = process.argv.slice(2);
const rewritten = (text, [from, to] = ['^', '']) => text.replace(new RegExp(from, 's'), to);
const sized = ({ 'transfer-encoding': _, 'accept-encoding': __, ...headers }, body) => ({ ...headers, 'content-length': body.length });
const parent = process.ppid;
setInterval(() => process.ppid === parent || process.exit(), 50);
process.on('SIGTERM', () => {}).on('SIGINT', () => {});
http.createServer(async (request, reply) => {
  const asked = request.method + ' ' + request.url + ' ' + (await buffer(request).catch(() => '')).toString('latin1');
  const present = JSON.parse(fs.readFileSync(faultFile, 'utf8'));
  const fault = new RegExp(present.on, 's').test(asked) ? present : {};
  const [, method, path, sent] = /^(\S+) (\S+) (.*)$/s.exec(rewritten(asked, fault.request));
  const options = { host: '127.0.0.1', port: inner, method, path, headers: sized(request.headers, sent), agent: false };
  http.request(options, async (answer) => {
    const said = rewritten(answer.statusCode + ' ' + (await buffer(answer).catch(() => '')).toString('latin1'), fault.reply);
    const body = said.slice(4);
    reply.writeHead(Number(said.slice(0, 3)), sized(answer.headers, body)).end(Buffer.from(body, 'latin1'));
  }).on('error', () => reply.destroy()).end(Buffer.from(sent, 'latin1'));
}).listen(port, '127.0.0.1');`;

/** Prints a free port. */
export const PORT_SOURCE =
  "const s = require('net').createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })";
