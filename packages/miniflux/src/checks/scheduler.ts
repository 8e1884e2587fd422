import { check, eventually, topic } from '@recipkg-tests/core';
import { newAccount, startInstance } from '../instance.js';
import { Site, TIDES } from '../site.js';
import { listEntries, titlesOf } from '../steps.js';

/** Upstream takes no shorter time between two rounds, and makes none at its start. */
const ROUND_MINUTES = 1;

export default topic('scheduler', [
  check('a-feed-that-is-due-is-refreshed-unasked', async (context) => {
    const { api } = await newAccount(context, { on: await startInstance(context, { pollingMinutes: ROUND_MINUTES }) });
    const site = await Site.start(context);
    const url = await site.publish([TIDES]);
    // An import fetches nothing, and leaves its feeds due at once.
    const body = `<opml version="2.0"><body><outline text="Log" xmlUrl="${url}"/></body></opml>`;
    (await api.send('POST', '/import', { body, headers: { 'Content-Type': 'text/xml' } })).expect(201);
    // A server that cannot list entries fails here, and is not waited for.
    await listEntries(api);
    // A repro's own waits are shorter than a round.
    context.note(`sleep ${ROUND_MINUTES * 60 + 5}`);
    await eventually(
      context,
      'a request for the feed, with no request to refresh it',
      () => site.requests(),
      (requests) => requests.length > 0,
      ROUND_MINUTES * 60_000 + context.timeoutMs,
    );
    await eventually(
      context,
      "the feed's entry",
      async () => titlesOf(await listEntries(api)),
      (titles) => titles.includes(TIDES.title),
    );
  }),
]);
