import { check, expectEqual, expectFields, topic, type HttpReply } from '@recipkg-tests/core';
import { identified } from '../replies.js';
import { getEntry, listEntries, newSubscriber, type Subscriber } from '../steps.js';

function importEntry({ api, site, feedId }: Subscriber, fields: object = {}): Promise<HttpReply> {
  const entry = { url: `${site.origin}/saved`, title: 'Saved', external_id: 'saved-1', published_at: 1_700_000_000 };
  return api.post(`/feeds/${feedId}/entries/import`, { ...entry, ...fields });
}

async function importNew(user: Subscriber, fields?: object): Promise<number> {
  return (await importEntry(user, fields)).expect(201).json(identified).id;
}

export default topic('imports', [
  check('given-fields-are-stored', async (context) => {
    const user = await newSubscriber(context);
    const id = await importNew(user, { status: 'unread', starred: true });
    expectFields(
      await getEntry(user.api, id),
      {
        feed_id: user.feedId,
        title: 'Saved',
        url: `${user.site.origin}/saved`,
        published_at: '2023-11-14T22:13:20Z',
        status: 'unread',
        starred: true,
      },
      'the imported entry',
    );
  }),

  check('entry-is-read-by-default', async (context) => {
    const user = await newSubscriber(context);
    expectFields(
      await getEntry(user.api, await importNew(user)),
      { status: 'read', starred: false },
      'the imported entry',
    );
  }),

  check('content-is-sanitised', async (context) => {
    const user = await newSubscriber(context);
    const id = await importNew(user, { content: '<p>Safe</p><script>go()</script>' });
    expectEqual((await getEntry(user.api, id)).content, '<p>Safe</p>', 'the stored content');
  }),

  check('same-external-id-changes-only-the-status', async (context) => {
    const user = await newSubscriber(context);
    const id = await importNew(user, { status: 'unread', starred: true });
    const again = await importEntry(user, { title: 'Retitled', url: `${user.site.origin}/moved`, status: 'read' });
    expectEqual(again.expect(200).json(identified).id, id, 'the id of the second import');
    expectFields(await getEntry(user.api, id), { title: 'Saved', status: 'read', starred: true }, 'the entry');
  }),

  check('missing-url-and-unknown-status-are-refused', async (context) => {
    const user = await newSubscriber(context);
    for (const fields of [{ url: '' }, { status: 'skimmed' }]) (await importEntry(user, fields)).expect(400);
    expectEqual((await listEntries(user.api)).length, 1, 'the number of entries');
    await importNew(user);
  }),
]);
