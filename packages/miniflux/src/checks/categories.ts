import { check, expectEqual, expectFields, topic } from '@recipkg-tests/core';
import { newAccount } from '../instance.js';
import { identified } from '../replies.js';
import { addCategory, categoryTitles, getJson, listEntries, listFeeds, newSubscriber } from '../steps.js';

export default topic('categories', [
  check('new-category-belongs-to-its-creator', async (context) => {
    const { api, id } = await newAccount(context);
    const created = (await api.post('/categories', { title: 'Küste 海' })).expect(201).json(identified);
    expectFields(created, { user_id: id, title: 'Küste 海', hide_globally: false }, 'the new category');
    expectEqual(await categoryTitles(api), ['All', 'Küste 海'], "the user's categories");
  }),

  check('empty-duplicate-and-malformed-are-refused', async (context) => {
    const { api } = await newAccount(context);
    await addCategory(api, 'Coast');
    for (const title of ['', 'Coast']) (await api.post('/categories', { title })).expect(400);
    (
      await api.send('POST', '/categories', { body: '{"title":', headers: { 'Content-Type': 'application/json' } })
    ).expect(400);
    expectEqual(await categoryTitles(api), ['All', 'Coast'], "the user's categories");
  }),

  check(
    'update-is-stored-and-answers-201',
    async (context) => {
      const { api } = await newAccount(context);
      const id = await addCategory(api, 'Coast');
      const change = { title: 'Inland', hide_globally: true };
      expectFields(
        (await api.put(`/categories/${id}`, change)).expect(201).json(identified),
        { id, ...change },
        'the reply',
      );
      expectFields(await getJson(api, '/categories'), [{ title: 'All' }, { id, ...change }], 'the stored categories');
    },
    { tags: ['quirk'] },
  ),

  check('deleted-category-is-gone', async (context) => {
    const { api } = await newAccount(context);
    const id = await addCategory(api, 'Coast');
    (await api.delete(`/categories/${id}`)).expect(204);
    (await api.delete(`/categories/${id}`)).expect(404);
    expectEqual(await categoryTitles(api), ['All'], "the user's categories");
  }),

  check('deletion-takes-its-feeds-and-entries', async (context) => {
    const { api, categoryId } = await newSubscriber(context);
    expectEqual((await listEntries(api)).length, 1, 'the number of entries at first');
    (await api.delete(`/categories/${categoryId}`)).expect(204);
    expectEqual([await listFeeds(api), await listEntries(api)], [[], []], 'the feeds and entries');
  }),

  check('categories-are-private', async (context) => {
    const admin = await newAccount(context, { isAdmin: true });
    const { api } = await newAccount(context);
    const id = await addCategory(admin.api, 'Coast');
    expectEqual(await categoryTitles(api), ['All'], "another user's categories");
    (await api.put(`/categories/${id}`, { title: 'Taken' })).expect(404);
    (await api.delete(`/categories/${id}`)).expect(404);
    expectEqual(await categoryTitles(admin.api), ['All', 'Coast'], "the owner's categories");
  }),
]);
