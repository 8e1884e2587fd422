// The recipe's samples, with only the commands that it names. Other topics hold the same claims and more.
import { expectEqual, expectThat, readOutput, topic, type Check } from '@recipkg-tests/core';
import { dialogue, scenario, type Stage } from '../server/scenario.js';
import { AOF, SNAPSHOTS } from './persistence.js';
import { paired } from './replication.js';

const WRITE = ['SET bytes "\\xfe\\r\\n\\x00" => +OK', 'HSET hash one 1 two 2 => :2'];
const READ = ["GET bytes => '\\xfe\\x0d\\x0a\\x00'", "HGET hash one => '1'", "HGET hash two => '2'"];

function appended(id: string, end: (stage: Stage) => Promise<void>): Check {
  return scenario(
    id,
    async (client, stage) => {
      await client.expect(...WRITE, 'SET gone v => +OK', 'DEL gone => :1');
      await end(stage);
      const snapshot = readOutput(client.server.service.workspace, 'dump.rdb');
      expectThat(!snapshot, 'no dump.rdb, since snapshots are off', `one of ${snapshot?.length ?? 0} bytes`);
      await (await stage.resume()).expect(...READ, 'GET gone => nil');
    },
    AOF,
  );
}

export default topic('samples', [
  scenario('set-obeys-its-conditions-and-keeps-or-clears-the-expiry', async (client) => {
    await client.expect('SET k one PX 600000 NX => +OK');
    const first = await client.integer('PTTL k', 1, 600_000);
    await client.expect('SET k two NX => nil', "GET k => 'one'", 'SET k two XX KEEPTTL => +OK', "GET k => 'two'");
    await client.integer('PTTL k', 1, first);
    await client.expect('SET k three => +OK', 'PTTL k => :-1', 'SET other v XX => nil', 'PTTL other => :-2');
  }),
  scenario('an-unknown-command-aborts-a-transaction', async (_, stage) => {
    const client = stage.session();
    await client.expect('MULTI => +OK', 'SET k v => +QUEUED');
    expectEqual((await client.call('NOSUCH')).type, 'error', 'the type of the reply to NOSUCH');
    await client.expect('EXEC => -EXECABORT', 'GET k => nil');
  }),
  dialogue(
    'a-wrong-type-does-not-stop-a-transaction',
    'SET text old => +OK',
    'MULTI => +OK',
    'HSET text f v => +QUEUED',
    'SET k v => +QUEUED',
    'EXEC => [-WRONGTYPE, +OK]',
    "GET text => 'old'",
    "GET k => 'v'",
  ),
  scenario('a-user-is-held-to-its-key-pattern', async (admin, stage) => {
    await admin.expect('SET other:k old => +OK', 'ACL SETUSER ann on >secret ~app:* +get +set +ping => +OK');
    const ann = stage.session();
    await ann.expect('AUTH ann secret => +OK', 'SET app:k new => +OK', "GET app:k => 'new'");
    await ann.expect('GET other:k => -NOPERM', 'SET other:k new => -NOPERM');
    await admin.expect("GET other:k => 'old'");
  }),
  scenario(
    'a-saved-string-and-hash-survive-a-restart',
    async (client, stage) => {
      await client.expect(...WRITE, 'SAVE => +OK');
      await stage.stop();
      await (await stage.resume()).expect(...READ);
    },
    SNAPSHOTS,
  ),
  appended('appended-writes-survive-a-restart', (stage) => stage.stop()),
  appended('appended-writes-survive-sigkill', (stage) => stage.kill()),
  paired('a-replica-follows-its-primary-and-refuses-writes', async ({ primary, replica }) => {
    await replica.expect('SET s new => -READONLY');
    await primary.expect(...WRITE, 'DEL s => :1');
    await replica.eventually(...READ, 'GET s => nil');
  }),
  paired('a-stopped-replica-catches-up', async ({ stage, primary, replicaServer }) => {
    await stage.stop(replicaServer);
    await primary.expect(...WRITE, 'HSET h f 2 => :0', 'DEL s => :1');
    await (await stage.resume(replicaServer)).eventually(...READ, "HGET h f => '2'", 'GET s => nil');
  }),
  paired('a-promoted-replica-takes-writes-of-its-own', async ({ primary, replica }) => {
    await replica.expect('REPLICAOF NO ONE => +OK', 'SET s promoted => +OK', "GET s => 'promoted'");
    await primary.expect("GET s => 'old'");
  }),
]);
