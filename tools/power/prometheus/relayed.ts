import { readFileSync, renameSync, rmSync, watch, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Call, Plant } from '../http/fault.js';
import { header, type Reply } from '../http/message.js';

export interface Relay {
  url: string;
  /** The keys of the configuration's lists whose entries go through it. */
  lists: string[];
}

type Insertion = [position: number, text: string];

export function isScrape(call: Call): boolean {
  return header(call, 'X-Prometheus-Scrape-Timeout-Seconds') !== undefined;
}

export function onScrape(edit: (reply: Reply, type: string) => void): Plant {
  return {
    routes: ['GET *'],
    reply(reply, call): void {
      if (isScrape(call) && reply.status === 200) edit(reply, header(reply, 'Content-Type') ?? '');
    },
  };
}

export function isRemoteWrite(call: Call): boolean {
  return header(call, 'X-Prometheus-Remote-Write-Version') !== undefined;
}

function inFlowList(text: string, from: number, setting: string): Insertion[] {
  const found: Insertion[] = [];
  let depth = 0;
  for (const { 0: mark, index } of text.slice(from).matchAll(/"(?:\\.|[^"\\])*"|'[^']*'|[[\]{}]/g)) {
    if (mark === '{' && depth === 1) found.push([from + index + 1, `${setting}, `]);
    depth += Number(mark === '[' || mark === '{') - Number(mark === ']' || mark === '}');
    if (depth === 0) break;
  }
  return found;
}

function inBlockList(text: string, from: number, setting: string): Insertion[] {
  const found: Insertion[] = [];
  let listIndent: number | undefined;
  for (const { 0: line, 1: indent = '', 2: dash, index } of text.slice(from).matchAll(/\n( *)(- +)?[^\s#].*/g)) {
    listIndent ??= indent.length;
    if (indent.length > listIndent) continue;
    if (indent.length < listIndent || dash === undefined) break;
    const column = indent.length + dash.length;
    const first = line[column + 1] ?? '';
    if (first === '{') found.push([from + index + column + 2, `${setting}, `]);
    else if (/[\w"']/.test(first)) found.push([from + index + column + 1, `${setting}\n${' '.repeat(column)}`]);
  }
  return found;
}

/** Gives each entry of the lists a proxy. It edits the text, so that a file's mistakes stay in it. */
export function withRelay(text: string, { url, lists }: Relay): string {
  if (/proxy_url|proxy_from_environment|no_proxy|proxy_connect_header/.test(text)) return text;
  const setting = `"proxy_url": "${url}"`;
  const keys = new RegExp(`(?<![\\w-])["']?(?:${lists.join('|')})["']?[ \\t]*:`, 'g');
  return [...text.matchAll(keys)]
    .map(({ 0: key, index }) => index + key.length)
    .flatMap((from) => (/^\s*\[/.test(text.slice(from)) ? inFlowList : inBlockList)(text, from, setting))
    .reduceRight((rest, [position, added]) => rest.slice(0, position) + added + rest.slice(position), text);
}

/** Keeps a relayed copy beside the configuration, so that relative paths hold. Gives the path for the server. */
export function followConfiguration(given: string, relay: Relay): string {
  const copy = `${given}.proxied`;
  function refresh(): boolean {
    try {
      writeFileSync(`${copy}.new`, withRelay(readFileSync(given, 'latin1'), relay), 'latin1');
      renameSync(`${copy}.new`, copy);
      return true;
    } catch {
      rmSync(copy, { force: true });
      return false;
    }
  }
  if (!refresh()) return given;
  watch(dirname(given), (_, name) => {
    if (name === basename(given)) refresh();
  });
  // This listener is the first, so it runs before the signal is handed on.
  process.on('SIGHUP', refresh);
  process.once('exit', () => rmSync(copy, { force: true }));
  return copy;
}
