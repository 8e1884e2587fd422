import { check, expectEqual, expectFields, topic } from '@recipkg-tests/core';
import { newAccount } from '../instance.js';
import { FERRY, STORM, TIDES } from '../site.js';
import { addFeed, entryId, getEntry, getJson, listEntries, markEntry, newSubscriber } from '../steps.js';

const UNTOUCHED = { status: 'unread', starred: false };

export default topic('entries', [
  check('one-update-sets-status-and-star', async (context) => {
    const { api } = await newSubscriber(context, [TIDES, FERRY]);
    const id = await entryId(api, TIDES);
    await markEntry(api, id, { status: 'read', starred: true });
    expectFields(await getEntry(api, id), { status: 'read', starred: true }, 'the entry');
    expectFields(await listEntries(api), [{ id }, UNTOUCHED], 'the other entry');
    await markEntry(api, id, { status: 'unread' });
    expectFields(
      await getEntry(api, id),
      { status: 'unread', starred: true },
      'the entry after a change of status alone',
    );
  }),

  check('unknown-status-is-refused', async (context) => {
    const { api } = await newSubscriber(context);
    const id = await entryId(api, TIDES);
    (await api.put('/entries', { entry_ids: [id], status: 'skimmed', starred: true })).expect(400);
    expectFields(await getEntry(api, id), UNTOUCHED, 'the entry');
  }),

  check('bookmark-toggles-the-star', async (context) => {
    const { api } = await newSubscriber(context);
    const id = await entryId(api, TIDES);
    for (const starred of [true, false]) {
      (await api.put(`/entries/${id}/bookmark`)).expect(204);
      expectFields(await getEntry(api, id), { status: 'unread', starred }, 'the entry');
    }
  }),

  check('marking-a-feed-read-spares-the-others', async (context) => {
    const { api, site, feedId, categoryId } = await newSubscriber(context, [TIDES, FERRY]);
    const second = await addFeed(api, await site.publish([STORM], { path: '/second.xml' }), {
      category_id: categoryId,
    });
    (await api.put(`/feeds/${feedId}/mark-all-as-read`)).expect(204);
    expectFields(await listEntries(api), [{ status: 'read' }, { status: 'read' }, UNTOUCHED], 'the entries');
    expectEqual(
      await getJson(api, '/feeds/counters'),
      { reads: { [feedId]: 2 }, unreads: { [second]: 1 } },
      'the counters',
    );
  }),

  check('entries-are-private', async (context) => {
    const { api } = await newSubscriber(context);
    const id = await entryId(api, TIDES);
    const other = (await newAccount(context)).api;
    expectEqual(await listEntries(other), [], "another user's entries");
    (await other.get(`/entries/${id}`)).expect(404);
    // Upstream does not refuse it: it updates those of the entries that are the caller's own.
    (await other.put('/entries', { entry_ids: [id], status: 'read', starred: true })).expect(204);
    expectFields(await getEntry(api, id), UNTOUCHED, "the owner's entry");
  }),
]);
