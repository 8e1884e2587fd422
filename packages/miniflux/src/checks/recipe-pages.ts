import { browse, press, tabTo, typeText, type BrowseOptions, type Tab } from '@recipkg-tests/browser';
import { check, eventually, expectEqual, topic, type Check, type CheckContext } from '@recipkg-tests/core';
import { ReaderPage } from '../reader-page.js';
import { FERRY, TIDES } from '../site.js';
import { CATEGORY, categoryTitles, entryId, markEntry, newSubscriber, type Subscriber } from '../steps.js';

interface Visit {
  context: CheckContext;
  tab: Tab;
  reader: ReaderPage;
  user: Subscriber;
}

/** The user has two unread entries. */
function visit(id: string, steps: (visit: Visit) => Promise<void>, options?: BrowseOptions): Check {
  return check(id, async (context) => {
    const user = await newSubscriber(context, [TIDES, FERRY]);
    await browse(context, (tab) => steps({ context, tab, reader: new ReaderPage(tab), user }), options);
  });
}

function stored({ context, user }: Visit, path: string, fields: object): Promise<unknown> {
  return eventually(context, `${path} with ${JSON.stringify(fields)}`, async () =>
    (await user.api.get(path)).expect(200, fields),
  );
}

function reach({ tab, reader }: Visit, role: 'link' | 'button' | 'textbox', name: string): Promise<void> {
  return tabTo(tab, reader.find(role, name), `the ${role} "${name}"`);
}

/** A page's shortcuts work once its script has run. */
async function shortcut({ tab }: Visit, ...keys: string[]): Promise<void> {
  await tab.page.waitForLoadState();
  for (const key of keys) await press(tab, key);
}

export default topic(
  'pages',
  [
    visit(
      'login-starring-and-reading-need-no-mouse',
      async (visiting) => {
        const { tab, reader, user } = visiting;
        await tab.open(`${user.api.origin}/`);
        for (const [name, text] of Object.entries({ Username: user.username, Password: user.password })) {
          await reach(visiting, 'textbox', name);
          await typeText(tab, text);
        }
        await press(tab, 'Enter');
        await reader.see('link', TIDES.title);
        await reach(visiting, 'button', 'Star');
        await press(tab, 'Enter');
        await reader.see('button', 'Unstar');
        await reach(visiting, 'link', FERRY.title);
        await press(tab, 'Enter');
        await reader.read(`Notes on ${FERRY.id}.`);
        await stored(visiting, '/entries?starred=true', { total: 1 });
        await stored(visiting, '/entries?status=read', { entries: [{ title: FERRY.title }] });
      },
      { viewport: { width: 375, height: 812 } },
    ),

    visit('shortcuts-select-star-open-and-go-to-a-page', async (visiting) => {
      const { reader, user } = visiting;
      await reader.login(user);
      await shortcut(visiting, 'j', 'j', 'f');
      await stored(visiting, '/entries?starred=true', { entries: [{ title: FERRY.title }] });
      await shortcut(visiting, 'k', 'o');
      await reader.read(`Notes on ${TIDES.id}.`);
      await shortcut(visiting, 'm');
      await stored(visiting, '/entries?status=unread', { total: 2 });
      await shortcut(visiting, 'g', 'b');
      await reader.see('heading', /^Starred/);
    }),

    visit('history-and-search-list-only-their-entries', async ({ tab, reader, user }) => {
      await markEntry(user.api, await entryId(user.api, TIDES), { status: 'read' });
      await reader.login(user);
      await reader.click('link', 'History');
      await reader.see('link', TIDES.title);
      expectEqual(await reader.find('link', FERRY.title).count(), 0, 'the unread entries in the history');
      await reader.click('link', 'Search');
      await tabTo(tab, tab.page.getByRole('searchbox'), 'the search field');
      await typeText(tab, 'ferry');
      await press(tab, 'Enter');
      // The name of a result starts with that of its feed.
      await reader.see('link', new RegExp(FERRY.title));
      expectEqual(await reader.find('link', new RegExp(TIDES.title)).count(), 0, 'the results that do not match');
    }),

    visit('a-category-and-a-setting-are-saved', async (visiting) => {
      const { tab, reader, user } = visiting;
      await reader.login(user);
      await reader.click('link', 'Categories');
      await reader.click('link', 'Create a category');
      await reader.type('Title', 'Inland');
      await reader.click('button', 'Save');
      await reader.see('link', /^Inland/);
      expectEqual(await categoryTitles(user.api), ['All', CATEGORY, 'Inland'], 'the categories');
      await reader.click('link', 'Settings');
      const field = reader.find('spinbutton', 'Entries per page');
      await tab.step('type 37 into "Entries per page"', () => field.fill('37'));
      await press(tab, 'Enter');
      await stored(visiting, '/me', { entries_per_page: 37 });
    }),
  ],
  { needs: ['miniflux', 'chromium'], tags: ['browser'] },
);
