import { expectEqual, topic } from '@recipkg-tests/core';
import { render } from '../resp/reply.js';
import { covering, scenario } from '../server/scenario.js';
import { table } from '../transcripts/table.js';

const recorded = table([
  [
    'patterns-are-globs',
    'B: PSUBSCRIBE @{*|c?t|c*t|c[ao]t|c[^a]t|c[a-n]t|c\\*t|cat|c.t} ; PUBLISH @cat 1 ; PUBLISH @cot 2 ; PUBLISH @c*t 3 ; PUBLISH @c/a/t 4 ; PUBLISH @Cat 5 ; PUBLISH "@c\\nt" 6 ; B: (columns 2) (pushes)',
    'B: SUBSCRIBE @c* ; PUBLISH @cat 1 ; PUBLISH @c* "" ; B: (pushes)',
  ],
  [
    'each-kind-of-subscription-is-counted-and-left',
    'SUBSCRIBE @a ; PSUBSCRIBE @a ; SSUBSCRIBE @a ; {|P|S}UNSUBSCRIBE {|@a|@z} ; B: PUBLISH @a 1 ; B: SPUBLISH @a 2 ; (pushes)',
    '{|P|S}SUBSCRIBE @a ; {|P|S}SUBSCRIBE @a ; B: PUBLISH @a 1 ; B: SPUBLISH @a 2 ; (pushes)',
    '{|P|S}UNSUBSCRIBE {|@a} ; GET @str',
    'B: {|P|S}SUBSCRIBE @a ; PUBSUB {NUMSUB @a @a|SHARDNUMSUB @a @b|CHANNELS @*|SHARDCHANNELS @*}',
    'B: SUBSCRIBE @a ; B: UNSUBSCRIBE @a ; PUBSUB CHANNELS @* ; PUBSUB NUMSUB @a',
  ],
  [
    'only-the-last-unsubscribe-ends-the-subscribed-state',
    '{|P|S}SUBSCRIBE @a ; {PING|PING ""|ECHO x|GET @str|PUBLISH @a x|MULTI|SELECT 1|NOSUCH|UNSUBSCRIBE|PUNSUBSCRIBE|SUNSUBSCRIBE|RESET} ; GET @str',
    'SUBSCRIBE @a ; QUIT ; (next)',
  ],
  [
    'messages-cross-databases-and-wait-for-exec',
    'B: SELECT 1 ; B: SUBSCRIBE @a ; SELECT 2 ; PUBLISH @a x ; B: (pushes)',
    'B: SUBSCRIBE @a ; MULTI ; PUBLISH @a 1 ; PUBLISH @a 2 ; {EXEC|DISCARD} ; B: (pushes)',
  ],
]);

/** Of each length at which a server may take another path. */
const NAME = `{a|a/b.c|${[15, 16, 17, 64, 300].map((length) => 'n'.repeat(length)).join('|')}|"\\x00\\n"}`;

const unprefixed = table(
  [
    [
      'a-lone-star-matches-every-name',
      `B: PSUBSCRIBE {*|**|?*} ; (kind) PUBLISH ${NAME} x ; B: (pushes)`,
      `FLUSHALL ; SET ${NAME} v ; KEYS * ; KEYS ** ; KEYS *n`,
    ],
  ],
  { server: 'per check' },
);

export default topic('pubsub', [
  ...recorded,
  ...unprefixed,
  scenario('every-subscriber-gets-messages-in-order', async (client, stage) => {
    const subscribers = [stage.session(), stage.session()];
    await client.expect('PUBLISH news early => :0');
    for (const subscriber of subscribers) await subscriber.expect("SUBSCRIBE news => ['subscribe', 'news', :1]");
    await client.expect('PUBLISH news one => :2', 'PUBLISH other x => :0', 'PUBLISH news "\\x00\\xff\\r\\n" => :2');
    for (const subscriber of subscribers) {
      await subscriber.receives("['message', 'news', 'one']", "['message', 'news', '\\x00\\xff\\x0d\\x0a']");
    }
  }),
  scenario('each-channel-is-confirmed-with-a-count', async (client, stage) => {
    const subscriber = stage.session();
    subscriber.send('SUBSCRIBE a b a');
    await subscriber.receives("['subscribe', 'a', :1]", "['subscribe', 'b', :2]", "['subscribe', 'a', :2]");
    await subscriber.expect("PSUBSCRIBE x* => ['psubscribe', 'x*', :3]", "UNSUBSCRIBE z => ['unsubscribe', 'z', :3]");
    await subscriber.expect("UNSUBSCRIBE a => ['unsubscribe', 'a', :2]", "PUNSUBSCRIBE => ['punsubscribe', 'x*', :1]");
    await client.expect('PUBLISH a 1 => :0', 'PUBLISH xy 1 => :0', 'PUBLISH b 1 => :1');
    await subscriber.receives("['message', 'b', '1']");
  }),
  scenario('a-bare-unsubscribe-leaves-every-channel', async (_, stage) => {
    const subscriber = stage.session();
    await subscriber.expect("UNSUBSCRIBE => ['unsubscribe', nil, :0]", "PUNSUBSCRIBE => ['punsubscribe', nil, :0]");
    await subscriber.expect("SUBSCRIBE a => ['subscribe', 'a', :1]", "SUBSCRIBE b => ['subscribe', 'b', :2]");
    const first = render(await subscriber.call('UNSUBSCRIBE'));
    const order = first.includes("'b'") ? ['b', 'a'] : ['a', 'b'];
    expectEqual(first, `['unsubscribe', '${order[0] ?? ''}', :1]`, 'the first reply to UNSUBSCRIBE');
    await subscriber.receives(`['unsubscribe', '${order[1] ?? ''}', :0]`);
    await subscriber.expect('PING => +PONG');
  }),
  scenario('patterns-deliver-with-their-channel', async (client, stage) => {
    const subscriber = stage.session();
    await subscriber.expect("PSUBSCRIBE n[eo]w?.* => ['psubscribe', 'n[eo]w?.*', :1]");
    await client.expect('PUBLISH news.x 1 => :1', 'PUBLISH news-x 2 => :0', 'PUBLISH naws.x 3 => :0');
    await subscriber.receives("['pmessage', 'n[eo]w?.*', 'news.x', '1']");
    await subscriber.expect("SUBSCRIBE news.x => ['subscribe', 'news.x', :2]");
    await client.expect('PUBLISH news.x 4 => :2');
    await subscriber.receives("['message', 'news.x', '4']", "['pmessage', 'n[eo]w?.*', 'news.x', '4']");
  }),
  scenario('a-subscriber-may-not-run-data-commands', async (_, stage) => {
    await stage
      .session()
      .expect(
        'SUBSCRIBE => -ERR',
        "SUBSCRIBE a => ['subscribe', 'a', :1]",
        'SET k v => -ERR',
        "PING => ['pong', '']",
        "PING x => ['pong', 'x']",
        "UNSUBSCRIBE a => ['unsubscribe', 'a', :0]",
        'GET k => nil',
      );
  }),
  covering(
    ['PUBSUB NUMPAT'],
    scenario('pubsub-reports-channels-and-counts', async (client, stage) => {
      const [first, second] = [stage.session(), stage.session()];
      await first.expect("SUBSCRIBE ab => ['subscribe', 'ab', :1]", "PSUBSCRIBE a* => ['psubscribe', 'a*', :2]");
      await second.expect("SUBSCRIBE ab => ['subscribe', 'ab', :1]", "SUBSCRIBE b => ['subscribe', 'b', :2]");
      await second.expect("PSUBSCRIBE a* => ['psubscribe', 'a*', :3]");
      await client.expect("PUBSUB CHANNELS => ['ab', 'b']", "PUBSUB CHANNELS a* => ['ab']", 'PUBSUB NUMPAT => :1');
      await client.expect("PUBSUB NUMSUB b z ab => ['b', :1, 'z', :0, 'ab', :2]", 'PUBSUB NUMSUB => []');
    }),
  ),
  scenario('a-closed-connection-is-unsubscribed', async (client, stage) => {
    const subscriber = stage.session();
    await subscriber.expect("SUBSCRIBE a => ['subscribe', 'a', :1]");
    stage.context.note('kill $!');
    subscriber.connection.close();
    await client.eventually('PUBLISH a x => :0');
  }),
  covering(
    ['PUBSUB SHARDCHANNELS'],
    scenario('shard-channels-are-apart-from-plain-ones', async (client, stage) => {
      const subscriber = stage.session();
      await subscriber.expect("SSUBSCRIBE a => ['ssubscribe', 'a', :1]");
      await client.expect('PUBLISH a plain => :0', 'SPUBLISH a shard => :1', "PUBSUB SHARDCHANNELS => ['a']");
      await subscriber.receives("['smessage', 'a', 'shard']");
      await subscriber.expect("SUNSUBSCRIBE a => ['sunsubscribe', 'a', :0]");
    }),
  ),
]);
