import type { Fixture, HttpServer } from '@recipkg-tests/core';
import { FOLDER_ID, type Settings } from '../config.js';
import { SyncNode } from '../node.js';

/** What every conversation finds in the node's folder. */
const FILES = {
  'chart.txt': 'soundings',
  empty: '',
  'log/day 1.log': 'calm',
  'log/day 2.log': 'a gale from the north',
  'log/old/year.log': 'lost',
  'Flåm & fjord.txt': 'deep',
};

/** Each has a time of its own, so that a reply must give the right one. */
const DATED = [...Object.keys(FILES), 'log/old', 'log'];

function fill({ folder }: SyncNode): void {
  folder.write(FILES);
  for (const [index, name] of DATED.entries()) {
    folder.chmod(name, name in FILES ? 0o644 : 0o755);
    folder.touch(name, `2020-03-0${index + 1}T04:05:06Z`);
  }
  folder.chmod('chart.txt', 0o700);
}

/** Device ids are base 32, in which digits come after letters. */
function rank({ id }: SyncNode): string {
  return id.replace(/\d/g, (digit) => `~${digit}`);
}

async function meet(node: SyncNode, peer: SyncNode): Promise<void> {
  await peer.start(node);
  if (node.settings.peer === 'stranger') return node.reports('/cluster/pending/devices', { [peer.id]: {} });
  await node.sees(peer);
  await peer.sees(node);
  if (node.settings.peer === 'connect') await node.reports('/cluster/pending/folders', { [FOLDER_ID]: {} });
}

export interface Cast {
  node?: Settings;
  /** Without settings, the peer is known to the node and never starts. */
  peer?: Settings;
}

export const GIVEN = ['key', 'peer', 'peer_key'];

/** A node with files, and its peer, whose folder is empty. */
export function nodes(cast: Cast): Fixture<HttpServer> {
  return async (scope) => {
    const [a, b] = [new SyncNode(scope, 'a', scope.program()), new SyncNode(scope, 'b', scope.program())];
    await a.generate();
    await b.generate();
    // Upstream lists devices by id, so the node is always the one with the lower id.
    const [node, peer] = rank(a) < rank(b) ? [a, b] : [b, a];
    node.settings = cast.node ?? {};
    peer.settings = cast.peer ?? {};
    fill(node);
    await node.start(peer);
    if (cast.peer) await meet(node, peer);
    return {
      service: node.service,
      neighbours: { ...(cast.peer && { peer: peer.service.port }) },
      // An id comes before its short form, which is a part of it.
      values: {
        key: node.apiKey,
        peer_key: peer.apiKey,
        'folder path': node.folder.path,
        'node id': node.id,
        'peer id': peer.id,
        'short node id': node.id.slice(0, 7),
        'short peer id': peer.id.slice(0, 7),
      },
    };
  };
}
