// One claim about a list in each check, on a scene that needs little of a young build.
import { topic, type Check } from '@recipkg-tests/core';
import { conversations, QUIRK, type Options } from '../../driver.js';
import { item, rss } from '../../feeds/documents.js';
import { ABSENT, given, naming, reader, setUp, talk } from '../../scenes/steps.js';

/** Oldest first: the tides are unread, the ferry is read and starred, and the storm is read. */
const THREE = [
  ...given(
    reader,
    rss([
      item(3, { title: 'Storm warning' }),
      item(2, { title: 'Ferry timetable' }),
      item(1, { title: 'Spring tides' }),
    ]),
  ),
  naming(reader, ['tides', 'ferry', 'storm']),
  setUp(reader('PUT /entries', { entry_ids: ['{ferry}'], status: 'read', starred: true })),
  setUp(reader('PUT /entries', { entry_ids: ['{storm}'], status: 'read' })),
];
const FERRY_TIME = Date.UTC(2024, 2, 2, 8) / 1000;

function asking(id: string, queries: string[], path = '/entries', options?: Options): Check {
  const steps = queries.map((query) => reader(`GET ${path}?${query}`));
  return conversations(id, () => [talk('three entries', THREE, steps)], options);
}

export default topic('queries', [
  asking('status-filters', ['status=read', 'status=unread', 'status=read&status=unread']),
  asking('starred-filters', ['starred=true', 'starred=false', 'starred=false&status=read']),
  asking('search-matches-words', ['search=Ferry%20timetable', 'search=WARNING', 'search=submarine']),
  asking('date-bounds-are-exclusive', [`published_before=${FERRY_TIME}`, `published_after=${FERRY_TIME}`]),
  asking('order-and-direction-sort', ['order=published_at&direction=desc', 'order=title&direction=asc']),
  asking('page-keeps-the-whole-total', [
    'order=id&direction=asc&limit=1&offset=1',
    'limit=2',
    'limit=2&offset=2',
    'limit=1000',
  ]),
  asking('nonsense-starred-and-negative-limit-are-ignored', ['starred=maybe', 'limit=-1'], '/entries', QUIRK),
  asking('bad-parameters-are-refused', [
    'status=skimmed',
    'order=colour',
    'direction=sideways',
    `feed_id=${ABSENT}`,
    `category_id=${ABSENT}`,
    'limit=1001',
  ]),
  asking('ids-lists-the-matching-ids', ['starred=true', 'starred=true&status=unread'], '/entries/ids'),
  asking('ids-refuses-bad-parameters', ['starred=maybe', 'status=skimmed'], '/entries/ids'),
]);
