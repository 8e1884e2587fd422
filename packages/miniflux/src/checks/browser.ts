import { browse, type BrowseOptions, type Tab } from '@recipkg-tests/browser';
import {
  check,
  eventually,
  expectEqual,
  expectFields,
  topic,
  type Check,
  type CheckContext,
} from '@recipkg-tests/core';
import { ReaderPage } from '../reader-page.js';
import { FERRY, TIDES } from '../site.js';
import { CATEGORY, listEntries, listFeeds, newSubscriber, titlesOf, type Subscriber } from '../steps.js';

interface Visit {
  context: CheckContext;
  tab: Tab;
  reader: ReaderPage;
  user: Subscriber;
}

function journey(id: string, steps: (visit: Visit) => Promise<void>, options?: BrowseOptions): Check {
  return check(id, async (context) => {
    const user = await newSubscriber(context);
    await browse(context, (tab) => steps({ context, tab, reader: new ReaderPage(tab), user }), options);
  });
}

function stored({ context, user }: Visit, state: object): Promise<unknown> {
  return eventually(context, `an entry with ${JSON.stringify(state)}`, async () =>
    (await user.api.get('/entries')).expect(200, { entries: [state] }),
  );
}

export default topic(
  'browser',
  [
    journey('wrong-password-is-refused', async ({ reader, user }) => {
      expectEqual(await reader.tryLogin(user, 'not-the-password'), false, 'whether a wrong password logs in');
      await reader.read('Invalid username or password.');
    }),

    journey('login-lists-unread-entries', async ({ reader, user }) => {
      await reader.login(user);
      await reader.see('link', TIDES.title);
      await reader.see('link', new RegExp(CATEGORY));
    }),

    journey('logout-ends-the-session', async ({ tab, reader, user }) => {
      await reader.login(user);
      await reader.click('button', 'Logout');
      await reader.see('button', 'Login');
      await tab.open(`${user.api.origin}/unread`);
      await reader.see('button', 'Login');
    }),

    journey('starred-entry-is-listed', async (visit) => {
      const { reader, user } = visit;
      await reader.login(user);
      await reader.click('button', 'Star');
      await reader.see('button', 'Unstar');
      await stored(visit, { status: 'unread', starred: true });
      await reader.click('link', 'Starred');
      await reader.see('heading', /^Starred/);
      await reader.see('link', TIDES.title);
    }),

    journey('opening-an-entry-marks-it-read', async (visit) => {
      const { reader, user } = visit;
      await reader.login(user);
      await reader.click('link', TIDES.title);
      await reader.read(`Notes on ${TIDES.id}.`);
      await reader.see('button', 'Mark as unread');
      await stored(visit, { status: 'read', starred: false });
      await reader.click('link', /^Unread/);
      await reader.read('There are no unread entries.');
    }),

    journey('added-feed-joins-the-chosen-category', async ({ reader, user }) => {
      const url = await user.site.publish([FERRY], { path: '/second.xml' });
      await reader.login(user);
      await reader.click('link', 'Feeds');
      await reader.see('heading', /^Feeds/);
      await reader.click('link', 'Add feed');
      await reader.type('URL', url);
      await reader.choose('Category', CATEGORY);
      await reader.click('button', 'Find a feed');
      await reader.see('link', FERRY.title);
      const added = (await listFeeds(user.api)).filter(({ id }) => id !== user.feedId);
      expectFields(added, [{ feed_url: url, category: { id: user.categoryId } }], 'the new feeds');
      expectEqual(titlesOf(await listEntries(user.api)), [TIDES.title, FERRY.title], 'the entries');
    }),

    journey(
      'mobile-menu-expands',
      async ({ tab, reader, user }) => {
        await reader.login(user);
        await reader.see('button', 'Menu');
        expectEqual(await reader.find('link', 'Feeds').isVisible(), false, 'whether the closed menu shows "Feeds"');
        await reader.click('button', 'Menu');
        await tab.step('see that "Menu" is expanded', () =>
          tab.page.getByRole('button', { name: 'Menu', expanded: true }).waitFor(),
        );
        await reader.click('link', 'Feeds');
        await reader.see('heading', /^Feeds/);
      },
      { viewport: { width: 375, height: 812 } },
    ),
  ],
  { needs: ['miniflux', 'chromium'], tags: ['browser'] },
);
