import { check, expectEqual, topic, type Check } from '@recipkg-tests/core';
import { newAccount } from '../instance.js';
import { Site } from '../site.js';
import { addFeed, listEntries } from '../steps.js';

/** The order of a tag's attributes means nothing. */
function sortAttributes(html: string): string {
  return html.replace(/(?: [\w-]+="[^"]*")+(?=>)/g, (all) => (all.match(/ [\w-]+="[^"]*"/g) ?? []).sort().join(''));
}

/** Each row is an item's HTML and what is stored. `ORIGIN` stands for the feed's site. */
function cleans(id: string, rows: [given: string, stored: string][]): Check {
  return check(id, async (context) => {
    const { api } = await newAccount(context);
    const site = await Site.start(context);
    const placed = (html: string): string => html.replaceAll('ORIGIN', site.origin);
    const items = rows.map(([html], index) => ({
      id: `row-${index}`,
      title: `Row ${index}`,
      html: placed(html),
      published: new Date(Date.UTC(2024, 0, 1 + index)).toISOString(),
    }));
    await addFeed(api, await site.publish(items));
    expectEqual(
      (await listEntries(api)).map(({ content }) => sortAttributes(content)),
      rows.map(([, stored]) => placed(stored)),
      'the stored content',
    );
  });
}

const LINK = 'referrerpolicy="no-referrer" rel="noopener noreferrer" target="_blank"';

export default topic('sanitising', [
  cleans('scripts-and-styles-are-dropped-whole', [
    ['<p>Safe</p><script>document.title = "ran"</script>', '<p>Safe</p>'],
    ['<p>Safe<SCRIPT src="/code.js"></SCRIPT></p>', '<p>Safe</p>'],
    ['<style>p { display: none }</style><p>Safe</p>', '<p>Safe</p>'],
  ]),

  cleans('handlers-and-inline-styles-are-dropped', [
    ['<p onclick="go()">Safe</p>', '<p>Safe</p>'],
    ['<p style="color: red" class="loud"><em onmouseover="go()">Safe</em></p>', '<p><em>Safe</em></p>'],
  ]),

  cleans('script-links-keep-only-their-text', [
    ['<p><a href="javascript:go()">Safe</a></p>', '<p>Safe</p>'],
    ['<p><a href=" JaVaScRiPt:go()">Safe</a></p>', '<p>Safe</p>'],
  ]),

  cleans('foreign-frames-and-tracking-pixels-are-dropped', [
    ['<p>Safe</p><iframe src="ORIGIN/frame"></iframe>', '<p>Safe</p>'],
    ['<p>Safe<img src="ORIGIN/pixel.gif" width="1" height="1"></p>', '<p>Safe</p>'],
  ]),

  cleans('links-become-absolute-and-untracked', [
    ['<a href="../charts">Charts</a>', `<a href="ORIGIN/charts" ${LINK}>Charts</a>`],
    ['<a href="ORIGIN/map?utm_source=log&amp;zoom=3">Map</a>', `<a href="ORIGIN/map?zoom=3" ${LINK}>Map</a>`],
  ]),

  cleans('ordinary-markup-is-kept', [
    ['<h2>List</h2><ul><li><strong>One</strong></li></ul>', '<h2>List</h2><ul><li><strong>One</strong></li></ul>'],
    ['<pre><code>a &lt;b&gt; &amp; c</code></pre>', '<pre><code>a &lt;b&gt; &amp; c</code></pre>'],
  ]),
]);
