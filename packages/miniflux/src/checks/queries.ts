import { check, expectEqual, topic, type Check, type CheckOptions, type Scope } from '@recipkg-tests/core';
import { entryPage } from '../replies.js';
import { FERRY, STORM, TIDES, type Item } from '../site.js';
import { entryId, getJson, markEntry, newSubscriber, titlesOf, type Subscriber } from '../steps.js';

/** Oldest first: TIDES is unread, FERRY read and starred, STORM read. */
async function readerOfThree(scope: Scope): Promise<Subscriber & { starredId: number }> {
  const user = await newSubscriber(scope, [STORM, FERRY, TIDES]);
  const starredId = await entryId(user.api, FERRY);
  await markEntry(user.api, starredId, { status: 'read', starred: true });
  await markEntry(user.api, await entryId(user.api, STORM), { status: 'read' });
  return { ...user, starredId };
}

function finds(id: string, rows: [query: string, found: Item[], total?: number][], options?: CheckOptions): Check {
  return {
    ...options,
    id,
    cases: rows.length,
    async run(context) {
      const { api } = await readerOfThree(context);
      for (const [query, found, total = found.length] of rows) {
        await context.case(query, async () => {
          const page = (await api.get(`/entries?${query}`)).expect(200).json(entryPage);
          expectEqual({ total: page.total, titles: titlesOf(page.entries) }, { total, titles: titlesOf(found) }, query);
        });
      }
    },
  };
}

function refuses(id: string, path: string, queries: string[]): Check {
  return {
    id,
    cases: queries.length,
    async run(context) {
      const { api } = await newSubscriber(context);
      (await api.get(path)).expect(200);
      for (const query of queries)
        await context.case(query, async () => (await api.get(`${path}?${query}`)).expect(400));
    },
  };
}

const ALL = [TIDES, FERRY, STORM];
const FERRY_TIME = Date.parse(FERRY.published ?? '') / 1000;

export default topic('queries', [
  finds('status-filters', [
    ['status=read', [FERRY, STORM]],
    ['status=unread', [TIDES]],
    ['status=read&status=unread', ALL],
  ]),

  finds('starred-filters', [
    ['starred=true', [FERRY]],
    ['starred=false', [TIDES, STORM]],
    ['starred=false&status=read', [STORM]],
  ]),

  finds('search-matches-words', [
    ['search=Ferry%20timetable', [FERRY]],
    ['search=WARNING', [STORM]],
    ['search=submarine', []],
  ]),

  finds('date-bounds-are-exclusive', [
    [`published_before=${FERRY_TIME}`, [TIDES]],
    [`published_after=${FERRY_TIME}`, [STORM]],
  ]),

  finds('order-and-direction-sort', [
    ['order=published_at&direction=desc', [STORM, FERRY, TIDES]],
    ['order=title&direction=asc', [FERRY, TIDES, STORM]],
  ]),

  finds('page-keeps-the-whole-total', [
    ['order=id&direction=asc&limit=1&offset=1', [FERRY], 3],
    ['limit=2', [TIDES, FERRY], 3],
    ['limit=2&offset=2', [STORM], 3],
    ['limit=1000', ALL],
  ]),

  finds(
    'nonsense-starred-and-negative-limit-are-ignored',
    [
      ['starred=maybe', ALL],
      ['limit=-1', ALL],
    ],
    { tags: ['quirk'] },
  ),

  refuses('bad-parameters-are-refused', '/entries', [
    'status=skimmed',
    'order=colour',
    'direction=sideways',
    'feed_id=999999999',
    'category_id=999999999',
    'limit=1001',
  ]),

  check('ids-lists-the-matching-ids', async (context) => {
    const { api, starredId } = await readerOfThree(context);
    expectEqual(
      await getJson(api, '/entries/ids?starred=true'),
      { total: 1, entry_ids: [starredId] },
      'the starred ids',
    );
    expectEqual(await getJson(api, '/entries/ids?starred=true&status=unread'), { total: 0, entry_ids: [] }, 'no match');
  }),

  refuses('ids-refuses-bad-parameters', '/entries/ids', ['starred=maybe', 'status=skimmed']),
]);
