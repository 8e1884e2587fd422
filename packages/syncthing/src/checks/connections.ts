import { eventually, expectEqual, expectThat, topic, type CheckContext } from '@recipkg-tests/core';
import { SyncNode } from '../node.js';
import { relayTo } from '../relay.js';
import { share, unstarted } from '../scenarios.js';

const SECRET = { 'Kq7zW2-ledger': 'Vx93mTb5Hs0Lc8Ye' };

/** The caller knows the listener's address. One of them must hang up, and neither may get the other's file. */
async function expectRefusal(
  context: CheckContext,
  listener: SyncNode,
  caller: SyncNode,
  expected = listener,
): Promise<void> {
  listener.settings.dials = 'nobody';
  listener.folder.write(SECRET);
  caller.folder.write({ pushed: 'unwanted' });
  await listener.start(caller);
  const relay = await relayTo(context, listener);
  caller.settings.dials = relay.port;
  await caller.start(expected);
  const trees = (): object => ({ [listener.name]: listener.folder.tree(), [caller.name]: caller.folder.tree() });
  const hasLeaked = (): boolean => listener.folder.read('pushed') !== undefined;
  await eventually(context, 'the end of the connection', () => relay.ended > 0 || hasLeaked());
  caller.folder.noteWait('false');
  expectEqual(trees(), { [listener.name]: SECRET, [caller.name]: { pushed: 'unwanted' } }, 'the two folders');
}

export default topic('connections', [
  unstarted('names-and-contents-are-encrypted', async (a, b, context) => {
    a.settings.dials = 'nobody';
    await a.start(b);
    const relay = await relayTo(context, a);
    b.settings.dials = relay.port;
    await b.start(a);
    await share(a, b, SECRET);
    const wire = Buffer.concat(relay.carried).toString('latin1');
    expectThat(wire !== '', 'traffic to the address in the configuration', 'none');
    const forms = Object.entries(SECRET)
      .flat()
      .flatMap((text) => [text, Buffer.from(text).toString('hex'), btoa(text).replaceAll('=', '')]);
    expectEqual(
      forms.filter((form) => wire.includes(form)),
      [],
      'what can be read on the wire',
    );
  }),
  unstarted('an-unknown-caller-is-turned-away', async (a, b, context) => {
    a.settings.peer = 'stranger';
    await expectRefusal(context, a, b);
  }),
  unstarted('another-key-at-a-known-address-is-turned-away', async (a, b, context) => {
    const impostor = new SyncNode(context, 'c', a.program);
    await impostor.generate();
    await expectRefusal(context, impostor, b, a);
  }),
]);
