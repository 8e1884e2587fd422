// The recipe names scans and an idle folder, and no other part of the API. These checks judge by the files alone.
import { expectEqual, topic } from '@recipkg-tests/core';
import { apart, pair, share } from '../scenarios.js';

export default topic('recipe', [
  pair('edits-moves-and-deletions-travel', async (a, b) => {
    await share(a, b, { edited: 'first', moved: 'cargo', doomed: 'soon gone' });
    b.folder.rename('moved', 'arrived');
    b.folder.remove('doomed');
    await b.publish({ edited: 'the second' });
    for (const node of [a, b]) await node.folder.becomes({ edited: 'the second', arrived: 'cargo' });
  }),
  pair('a-node-that-was-away-catches-up', async (a, b) => {
    await share(a, b, { edited: 'first', doomed: 'soon gone' });
    await b.stop();
    a.folder.remove('doomed');
    await a.publish({ edited: 'the second', added: 'new' });
    await b.start(a);
    for (const node of [b, a]) await node.folder.becomes({ edited: 'the second', added: 'new' });
  }),
  pair('two-offline-edits-both-survive', async (a, b) => {
    await share(a, b, { 'note.txt': 'agreed' });
    await apart(a, b, ({ name, folder }) => folder.write({ 'note.txt': `edit of ${name}` }));
    const tree = await a.folder.until('note.txt and one copy with .sync-conflict- in its name', (seen) => {
      const copies = Object.keys(seen).filter((name) => /^note.*\.sync-conflict-/.test(name));
      return Object.keys(seen).length === 2 && copies.length === 1 && 'note.txt' in seen;
    });
    expectEqual(Object.values(tree).sort(), ['edit of a', 'edit of b'], 'the two files, in either order');
    await b.folder.becomes(tree);
  }),
]);
