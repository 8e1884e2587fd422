// What must never appear under a file's real name. Like the topic `recipe`, these judge by the files alone.
import { randomBytes } from 'node:crypto';
import { spawnSync } from 'node:child_process';
import { isDeepStrictEqual } from 'node:util';
import {
  eventually,
  expectEqual,
  expectThat,
  findOnPath,
  Skipped,
  topic,
  type Check,
  type Program,
} from '@recipkg-tests/core';
import { describeContent } from '../folder.js';
import { relayTo } from '../relay.js';
import { pair, rest, share, unstarted } from '../scenarios.js';
import type { SyncNode } from '../node.js';

const BLOCK = 128 * 1024;
const TRACE_MS = 2000;
const THEN = '2024-01-01T00:00:00Z';
const LATER = '2024-06-01T00:00:00Z';

/** Writes one block for each letter. With the size and time that it had, no scan notices the change. */
function writeBlocks({ folder }: SyncNode, name: string, letters: string, time: string): string {
  const content = Buffer.concat(Array.from(letters, (letter) => Buffer.alloc(BLOCK, letter)));
  const words = Array.from(letters).join(' ');
  folder.writeBytes(name, content, `for x in ${words}; do head -c ${BLOCK} /dev/zero | tr '\\0' $x; done`);
  folder.touch(name, time);
  return describeContent(content);
}

function cutOff(id: string, victim: 'a' | 'b', before: Record<string, string>): Check {
  return unstarted(id, async (a, b, context) => {
    a.settings = { dials: 'nobody' };
    await a.start(b);
    const relay = await relayTo(context, a, 6 * BLOCK);
    b.settings = { dials: relay.port };
    await b.start(a);
    const files = { other: 'stays', ...before };
    await share(b, a, files);

    // Random bytes cannot be compressed to fit through.
    const content = randomBytes(24 * BLOCK);
    a.folder.writeBytes('big', content, `head -c ${content.length} /dev/urandom`);
    await a.act('scan');
    await eventually(context, 'the start of the transfer', () => relay.isCut);
    // A node may keep what has arrived outside its folder, so no trace of it need ever show.
    const patience = performance.now() + TRACE_MS;
    const hasTrace = (): boolean => !isDeepStrictEqual(b.folder.tree(), files) || performance.now() > patience;
    await eventually(context, 'a folder that can be read', hasTrace, Boolean, TRACE_MS + context.timeoutMs);
    b.folder.noteWait(`[ $(du -sk ${b.folder.path} | cut -f 1) -gt 256 ]`);
    const killed = victim === 'a' ? a : b;
    await killed.kill();
    if (killed === a) await rest(b);
    const seen = b.folder.read('big');
    const wanted = before.big === undefined ? 'no file named big' : 'big as it was';
    expectThat(seen === before.big, `${wanted}, as only a part of it has arrived`, 'big with other content');

    killed.settings = {};
    await killed.start(killed === a ? b : a);
    await b.folder.becomes({ other: 'stays', big: describeContent(content) });
  });
}

const NO_OVERRIDE = ['--bounding-set=-dac_override,-dac_read_search', '--inh-caps=-all'];

/** Root may read any file, unless it gives that right up. */
function boundByModes(program: Program): Program {
  if (process.getuid?.() !== 0) return program;
  const path = findOnPath('setpriv', process.env);
  if (path === undefined || spawnSync(path, [...NO_OVERRIDE, 'true']).status !== 0)
    throw new Skipped('root can read every file, and setpriv cannot take that right away here');
  return { ...program, path, args: [...NO_OVERRIDE, program.path, ...program.args] };
}

export default topic('safety', [
  pair('a-sent-block-that-fails-its-hash-is-not-published', async (a, b) => {
    const first = writeBlocks(a, 'data', 'pq', THEN);
    await a.act('scan');
    await b.folder.becomes({ data: first });
    await rest(b);
    await b.stop();
    const announced = writeBlocks(a, 'data', 'pr', LATER);
    await a.publish({ marker: 'sent with it' });
    const rotten = writeBlocks(a, 'data', 'xy', LATER);
    await b.start(a);

    // A node that trusts what it is sent joins its own p to the y. Upstream scans again, and then sends xy as a whole.
    const isWhole = (): boolean => [first, announced, rotten].includes(b.folder.read('data') ?? '');
    await b.folder.until('the marker', (tree) => 'marker' in tree);
    await rest(b);
    expectThat(isWhole(), 'data as some version that node a had', 'a mixture, or no file');
    const mended = writeBlocks(a, 'data', 'pst', LATER);
    await a.act('scan');
    await b.folder.becomes({ data: mended, marker: 'sent with it' });
  }),
  pair('a-local-block-that-fails-its-hash-is-not-reused', async (a, b) => {
    const sound = writeBlocks(a, 'original', 'pq', THEN);
    await a.act('scan');
    await b.folder.becomes({ original: sound });
    await rest(b);
    writeBlocks(b, 'original', 'px', b.folder.modified('original'));
    writeBlocks(a, 'twin', 'pq', LATER);
    await a.act('scan');
    const { twin } = await b.folder.until('twin', (tree) => 'twin' in tree);
    expectEqual(twin, sound, 'twin, whose blocks node b believes that it has');
  }),
  cutOff('a-transfer-that-is-cut-off-leaves-no-partial-file', 'a', {}),
  cutOff('a-receiver-that-is-killed-keeps-the-old-version', 'b', { big: 'the old version' }),
  unstarted('an-unreadable-file-is-not-taken-for-deleted', async (a, b) => {
    a.program = boundByModes(a.program);
    await a.start(b);
    await b.start(a);
    await share(a, b, { locked: 'first' });
    a.folder.write({ locked: 'the second' });
    a.folder.chmod('locked', 0o000);
    await a.publish({ marker: 'sent with it' });
    await b.folder.until('the marker', (tree) => 'marker' in tree);
    await rest(b);
    await b.folder.becomes({ locked: 'first', marker: 'sent with it' });
    a.folder.chmod('locked', 0o644);
    await a.act('scan');
    await b.folder.becomes({ locked: 'the second', marker: 'sent with it' });
  }),
]);
