// Administration that needs a restart, a file or a second server.
import { expectEqual, expectThat, LOOPBACK, shellJoin, topic, writeFiles, type Check } from '@recipkg-tests/core';
import { join } from 'node:path';
import { itemsOf, render, textOf } from '../resp/reply.js';
import type { Client } from '../server/client.js';
import { covering, scenario, staged } from '../server/scenario.js';
import { AOF } from './persistence.js';
import { paired } from './replication.js';

function shutsDown(id: string, command: string, savePoints: string, kept: string): Check {
  const check = scenario(
    id,
    async (client, stage) => {
      await client.expect('SET k v => +OK');
      client.send(command);
      await client.connection.expectClosed(`after ${command}`);
      await stage.ended();
      await (await stage.resume()).expect(`GET k => ${kept}`);
    },
    ['--dir', '.', '--save', savePoints],
  );
  return covering(['SHUTDOWN'], check);
}

function hasInfo(client: Client, ...lines: string[]): Promise<void> {
  return client.poll(
    'INFO replication',
    lines.join(' and '),
    (info) => lines.every((line) => textOf(info)?.includes(`\n${line}`)),
    lines.at(-1),
  );
}

export default topic('admin', [
  shutsDown('shutdown-saves-when-save-points-are-set', 'SHUTDOWN', '3600 1', "'v'"),
  shutsDown('shutdown-nosave-does-not-save', 'SHUTDOWN NOSAVE', '3600 1', 'nil'),
  shutsDown('shutdown-save-always-saves', 'SHUTDOWN SAVE NOW', '', "'v'"),
  scenario('lastsave-is-the-time-of-the-last-snapshot', async (client) => {
    const started = await client.integer('LASTSAVE', 1, Date.now() / 1000 + 1);
    await client.poll('TIME', 'a later second', (time) => Number(textOf(itemsOf(time)[0])) > started);
    await client.expect(`LASTSAVE => :${started}`, 'SAVE => +OK');
    await client.integer('LASTSAVE', started + 1, Date.now() / 1000 + 1);
  }),
  scenario(
    'waitaof-counts-the-local-file',
    async (_, stage) => {
      await stage.session().expect('SET k v => +OK', 'WAITAOF 1 0 0 => [:1, :0]', 'WAITAOF 1 1 20 => [:1, :0]');
    },
    AOF,
  ),
  scenario('command-count-agrees-with-the-list', async (client) => {
    const described = itemsOf(await client.call('COMMAND')).map((row) => textOf(itemsOf(row)[0]));
    await client.expect(`COMMAND COUNT => :${described.length}`);
    const listed = (await client.strings('COMMAND LIST')).filter((name) => !name.includes('|'));
    expectEqual(listed.sort(), described.sort(), 'the names in COMMAND LIST, against those in COMMAND');
  }),
  scenario('memory-usage-grows-with-the-value', async (client) => {
    await client.expect('SET small v => +OK', 'SETRANGE large 99999 x => :100000');
    await client.integer('MEMORY USAGE small', 1, 1000);
    await client.integer('MEMORY USAGE large', 1001, 400_000);
  }),
  scenario('a-large-hyperloglog-is-within-three-per-cent', async (client) => {
    for (let batch = 0; batch < 40; batch += 1) {
      const elements = Array.from({ length: 1000 }, (_, index) => `e${batch * 1000 + index}`);
      const reply = await client.connection.call(['PFADD', batch < 30 ? 'a' : 'b', ...elements], 'PFADD');
      expectEqual(render(reply), ':1', 'PFADD of a thousand new elements');
    }
    await client.integer('PFCOUNT a', 29_100, 30_900);
    const union = await client.integer('PFCOUNT a b', 38_800, 41_200);
    await client.expect('PFMERGE b a => +OK', `PFCOUNT b => :${union}`);
  }),
  paired('role-and-info-describe-both-sides', async ({ primary, replica, primaryServer, replicaServer }) => {
    const [primaryPort, replicaPort] = [primaryServer.service.port, replicaServer.service.port];
    await hasInfo(
      primary,
      'role:master',
      'connected_slaves:1',
      `slave0:ip=${LOOPBACK},port=${replicaPort},state=online`,
    );
    await hasInfo(
      replica,
      'role:slave',
      `master_host:${LOOPBACK}`,
      `master_port:${primaryPort}`,
      'master_link_status:up',
    );
    for (const [client, form] of [
      [primary, `^\\['master', :\\d+, \\[\\['${LOOPBACK}', '${replicaPort}', '\\d+'\\]\\]\\]$`],
      [replica, `^\\['slave', '${LOOPBACK}', :${primaryPort}, 'connected', :\\d+\\]$`],
    ] as const) {
      const role = render(await client.call('ROLE'));
      expectThat(new RegExp(form).test(role), `ROLE matches ${form}`, role);
    }
  }),
  covering(
    ['FAILOVER'],
    paired('failover-swaps-the-roles', async ({ primary, replica }) => {
      await primary.eventually('FAILOVER => +OK');
      await hasInfo(replica, 'role:master');
      await replica.expect('SET s new => +OK');
      await primary.eventually("GET s => 'new'");
      await primary.expect('SET s x => -READONLY');
    }),
  ),
  covering(
    ['MIGRATE'],
    staged('migrate-moves-keys-to-another-server', async (stage) => {
      const source = stage.client(await stage.start({ name: 'source' }));
      const other = await stage.start({ name: 'destination', transport: 'tcp' });
      const migrate = `MIGRATE ${LOOPBACK} ${other.service.port}`;
      const wait = stage.context.timeoutMs;
      await source.expect('SET s v EX 1000 => +OK', 'RPUSH l a b => :2', `${migrate} none 0 ${wait} => +NOKEY`);
      await source.expect(`${migrate} s 0 ${wait} COPY => +OK`, `${migrate} s 0 ${wait} => -ERR`, 'EXISTS s => :1');
      await source.expect(`${migrate} "" 0 ${wait} REPLACE KEYS s l none => +OK`, 'EXISTS s l => :0');
      await stage.client(other).expect("GET s => 'v'", 'TTL s => :(about 1000 s)', "LRANGE l 0 -1 => ['a', 'b']");
    }),
  ),
  covering(
    ['ACL SAVE', 'ACL LOAD'],
    staged('users-are-saved-to-and-loaded-from-their-file', async (stage) => {
      const workspace = stage.context.newWorkspace({ short: true });
      writeFiles(workspace, { 'users.acl': '' });
      stage.context.note(shellJoin(['touch', join(workspace.directory, 'users.acl')]));
      const client = stage.client(await stage.start({ workspace, args: ['--aclfile', 'users.acl'] }));
      await client.expect('ACL SETUSER ann on >secret +ping => +OK', 'ACL SAVE => +OK', 'ACL SETUSER bob => +OK');
      await client.expect('ACL LOAD => +OK', "ACL USERS => ['ann', 'default']");
      await stage.kill();
      await stage.resume();
      await stage.session().expect('AUTH ann secret => +OK', 'PING => +PONG', 'GET k => -NOPERM');
    }),
  ),
]);
