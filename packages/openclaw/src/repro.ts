// The shell lines of a repro. They rebuild an instance in a new folder, with a script `./oc` that runs the candidate.
import { randomUUID } from 'node:crypto';
import { delimiter } from 'node:path';
import { LOOPBACK, shellJoin, type Scope } from '@recipkg-tests/core';
import { CONFIG_FILE, configOf, environmentOf, type Instance } from './instance.js';
import { REFUSED_MODEL, REJECT_ONCE } from './model.js';

/** Follows the script in model.ts, and prints the conversation of each request. */
function modelProgram(port: number): string {
  return [
    'let n=0,rejected;http.createServer(async(q,r)=>{let b="";for await(const c of q.setEncoding("utf8"))b+=c;',
    'const{model,messages}=JSON.parse(b);console.log("model request",++n,JSON.stringify(messages.slice(1)));',
    `r.statusCode=model=="${REFUSED_MODEL.id}"?401:b.includes("${REJECT_ONCE}")&&!rejected?rejected=400:200;`,
    'if(r.statusCode>200)return r.end("{}");r.setHeader("content-type","text/event-stream");',
    'r.end(`data: {"choices":[{"index":0,"delta":{"content":"Reply ${n}"},"finish_reason":"stop"}]}\\n\\ndata: [DONE]\\n\\n`)',
    `}).listen(${port},"${LOOPBACK}")`,
  ].join('');
}

export function noteConfig(scope: Scope, instance: Instance): void {
  // Reports mask the run's own token, and OpenClaw refuses to start with the mask as its token.
  const config = configOf({ ...instance, token: `repro-${randomUUID()}` }, '~');
  scope.note(`${shellJoin(['printf', '%s', JSON.stringify(config)])} > ${CONFIG_FILE}`);
}

export function noteSetUp(scope: Scope, instance: Instance): void {
  const { path, args, binFolders } = scope.program();
  const variables = Object.entries(environmentOf(instance, '$PWD')).map(([name, value]) => `${name}="${value}"`);
  const folders = binFolders.map((folder) => shellJoin([folder]) + delimiter).join('');
  const launcher = `exec env -i HOME="$PWD" PATH=${folders}"$PATH" ${variables.join(' ')} ${shellJoin([path, ...args])} "$@"`;
  scope.note('# In bash. Afterwards, end the background jobs with: kill $(jobs -p)');
  scope.note('set -m; cd "$(mktemp -d)"');
  scope.note(`${shellJoin(['printf', '%s\\n', '#!/bin/sh', launcher])} > oc; chmod +x oc`);
  noteConfig(scope, instance);
  scope.note(`${shellJoin(['node', '-e', modelProgram(instance.model.port)])} &`);
}

export function noteCommand(scope: Scope, args: string[]): void {
  scope.note(shellJoin(['./oc', ...args]));
}

export function noteStart(scope: Scope, args: string[], readyUrl: string): void {
  scope.note(`${shellJoin(['./oc', ...args])} </dev/null & gateway=$!`);
  const status = shellJoin(['curl', '-so', '/dev/null', '-w', '%{http_code}', readyUrl]);
  scope.note(`while kill -0 $gateway && ${status} | grep -qE '000|503'; do sleep 1; done`);
}

export function noteStop(scope: Scope, signal: 'SIGTERM' | 'SIGKILL'): void {
  scope.note(`kill ${signal === 'SIGTERM' ? '' : '-KILL -- -'}$gateway; wait $gateway; echo "exit $?"`);
}
