import { join } from 'node:path';
import { shellJoin, LOOPBACK, topic, writeFiles, type Check } from '@recipkg-tests/core';
import { render } from '../resp/reply.js';
import type { Client } from '../server/client.js';
import { staged, type Stage } from '../server/scenario.js';
import type { Server } from '../server/server.js';

interface Pair {
  stage: Stage;
  primary: Client;
  replica: Client;
  primaryServer: Server;
  replicaServer: Server;
}

function startNode(stage: Stage, name: string, args: string[]): Promise<Server> {
  const workspace = stage.context.newWorkspace();
  writeFiles(workspace, { [name]: { directory: true } });
  stage.context.note(shellJoin(['mkdir', join(workspace.directory, name)]));
  return stage.start({ name, workspace, transport: 'tcp', args: ['--dir', name, '--save', '', ...args] });
}

/** A check on a replica that has caught up with a string and a hash, which were written before it started. */
export function paired(id: string, steps: (pair: Pair) => Promise<void>): Check {
  return staged(id, async (stage) => {
    const primaryServer = await startNode(stage, 'primary', ['--repl-diskless-sync-delay', '0']);
    const primary = stage.client(primaryServer);
    await primary.expect('SET s old => +OK', 'HSET h f 1 => :1');
    const replicaServer = await startNode(stage, 'replica', [
      '--replicaof',
      LOOPBACK,
      String(primaryServer.service.port),
    ]);
    const replica = stage.client(replicaServer);
    await replica.eventually("GET s => 'old'", "HGET h f => '1'");
    await steps({ stage, primary, replica, primaryServer, replicaServer });
  });
}

export default topic('replication', [
  paired('earlier-and-live-writes-reach-the-replica', async ({ primary, replica }) => {
    await primary.expect('SET live "\\x00\\xff" => +OK', 'DEL s => :1', 'SET dated v PXAT 4102444800123 => +OK');
    await primary.expect('INCR n => :1', 'INCR n => :2', 'SET last v => +OK');
    await replica.eventually("GET last => 'v'");
    await replica.expect("MGET live s n => ['\\x00\\xff', nil, '2']", 'PEXPIRETIME dated => :4102444800123');
  }),
  paired('a-replica-refuses-writes', async ({ primary, replica }) => {
    await replica.expect('SET s new => -READONLY', 'DEL h => -READONLY', "GET s => 'old'");
    await primary.expect("GET s => 'old'", 'EXISTS h => :1');
  }),
  paired('wait-counts-the-replicas-that-have-a-write', async ({ stage, primaryServer, replica }) => {
    await stage.session(primaryServer).expect('SET s new => +OK', 'WAIT 1 0 => :1', 'WAIT 2 50 => :1');
    await replica.expect("GET s => 'new'");
  }),
  paired('a-restarted-replica-catches-up', async ({ stage, primary, replica: before, replicaServer }) => {
    await primary.expect('SET doomed v => +OK');
    await before.eventually("GET doomed => 'v'");
    await stage.stop(replicaServer);
    await primary.expect('SET s new => +OK', 'HSET h f 2 => :0', 'SET added v => +OK', 'DEL doomed => :1');
    const replica = await stage.resume(replicaServer);
    await replica.eventually("MGET s added doomed => ['new', 'v', nil]", "HGET h f => '2'");
  }),
  paired('a-promoted-replica-goes-its-own-way', async ({ primary, replica }) => {
    await replica.expect('REPLICAOF NO ONE => +OK', "GET s => 'old'", 'SET s promoted => +OK');
    await primary.expect("GET s => 'old'", 'SET s later => +OK');
    await primary.poll(
      'INFO replication',
      'no replica',
      (info) => render(info).includes('connected_slaves:0'),
      'connected_slaves:0',
    );
    await replica.expect("GET s => 'promoted'");
  }),
  paired('following-again-discards-the-replicas-own-writes', async ({ replica, primaryServer }) => {
    await replica.expect('REPLICAOF NO ONE => +OK', 'MSET s mine own v => +OK');
    await replica.expect(`REPLICAOF ${LOOPBACK} ${primaryServer.service.port} => +OK`);
    await replica.eventually("MGET s own => ['old', nil]");
  }),
]);
