import { expectThat, topic } from '@recipkg-tests/core';
import { encodeCommand } from '../resp/reply.js';
import { splitLine } from '../resp/words.js';
import { scenario } from '../server/scenario.js';

function frames(...lines: string[]): string {
  return lines.map((line) => encodeCommand(splitLine(line))).join('');
}

export default topic('protocol', [
  scenario('a-pipeline-is-answered-in-order', async (client) => {
    const counts = Array.from({ length: 5000 }, (_, index) => `:${index + 1}`);
    client.write(frames('INCR n').repeat(counts.length));
    await client.receives(...counts);
  }),
  scenario('an-error-does-not-end-a-pipeline', async (client) => {
    client.write(frames('SET k v', 'NOSUCH', 'LPOP k', 'GET', 'GET none', 'GET k'));
    await client.receives('+OK', '-ERR', '-WRONGTYPE', '-ERR', 'nil', "'v'");
  }),
  scenario('a-frame-may-be-split-at-any-byte', async (client, stage) => {
    const [frame, other] = [frames('ECHO "a\\r\\n$1\\r\\n*2\\r\\nb"'), stage.client()];
    for (let cut = 1; cut < frame.length; cut += 1) {
      client.write(frame.slice(0, cut));
      // By the time that another connection is answered, the server has had the first part alone.
      await other.expect('PING => +PONG');
      client.write(frame.slice(cut));
      await client.receives("'a\\x0d\\x0a$1\\x0d\\x0a*2\\x0d\\x0ab'");
    }
  }),
  scenario('a-whole-frame-is-answered-before-a-partial-one', async (client) => {
    const second = frames('INCRBY n 10');
    client.write(frames('INCR n') + second.slice(0, -3));
    await client.receives(':1');
    client.write(second.slice(-3));
    await client.receives(':11');
  }),
  scenario('a-large-value-spans-many-reads', async (client) => {
    const value = Array.from({ length: 200_000 }, (_, index) => `${index}\r\n\xff`).join('');
    client.write(encodeCommand(['SET', 'k', value]));
    await client.receives('+OK');
    const stored = await client.string('GET k');
    expectThat(stored === value, `the same ${value.length} bytes`, `${stored.length} other bytes`);
  }),
  scenario('inline-commands-take-quotes', async (client) => {
    client.write('PING\r\nSET  k "a b\\x41"\r\nGET k\nECHO \'c d\'\r\n');
    await client.receives('+PONG', '+OK', "'a bA'", "'c d'");
  }),
  scenario('empty-requests-are-ignored', async (client) => {
    client.write(`\r\n*0\r\n*-1\r\n${frames('ECHO a')}`);
    await client.receives("'a'");
  }),
  scenario('a-malformed-frame-closes-only-its-connection', async (client, stage) => {
    for (const bytes of ['*x\r\n', '*1\r\n:1\r\n', '*1\r\n$-2\r\n', '*1\r\n$x\r\n', 'ECHO "open\r\n']) {
      const careless = stage.client();
      careless.write(bytes);
      await careless.receives('-ERR');
      await careless.connection.expectClosed('after a malformed frame');
      await client.expect('PING => +PONG');
    }
  }),
  scenario('many-connections-lose-no-increment', async (client, stage) => {
    const writers = Array.from({ length: 20 }, () => stage.client());
    for (const writer of writers) writer.write(frames('INCR n').repeat(100));
    for (const { connection } of writers) for (let count = 0; count < 100; count += 1) await connection.read('INCR n');
    await client.expect("GET n => '2000'");
  }),
]);
