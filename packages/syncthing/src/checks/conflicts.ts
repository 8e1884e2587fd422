import { expectEqual, topic, type Check } from '@recipkg-tests/core';
import { apart, pair } from '../scenarios.js';

const COPY = /^note\.sync-conflict-\d{8}-\d{6}-[A-Z2-7]{7}\.txt$/;
const [OLDER, NEWER] = ['2024-01-01T00:00:00Z', '2024-06-01T00:00:00Z'];
const SHARED = { shared: { 'note.txt': 'agreed' } };

function editsConflict(id: string, winner: string, loser: string): Check {
  return pair(
    id,
    async (a, b) => {
      await apart(a, b, ({ name, folder }) => {
        folder.write({ 'note.txt': `edit of ${name}` });
        folder.touch('note.txt', name === winner ? NEWER : OLDER);
      });
      const tree = await a.folder.until('note.txt and one note.sync-conflict-DATE-TIME-ID.txt', (seen) => {
        const names = Object.keys(seen).sort();
        return names.length === 2 && COPY.test(names[0] ?? '') && names[1] === 'note.txt';
      });
      const copy = Object.keys(tree).find((name) => COPY.test(name)) ?? '';
      const wanted = { 'note.txt': `edit of ${winner}`, [copy]: `edit of ${loser}` };
      expectEqual(tree, wanted, 'which edit keeps the name');
      await b.folder.becomes(wanted);
    },
    SHARED,
  );
}

export default topic('conflicts', [
  editsConflict('both-edits-survive-and-the-newer-keeps-the-name', 'a', 'b'),
  editsConflict('the-newer-edit-wins-on-either-node', 'b', 'a'),
  pair(
    'an-edit-survives-a-deletion',
    async (a, b) => {
      await apart(a, b, (node) =>
        node === a ? node.folder.remove('note.txt') : node.folder.write({ 'note.txt': 'edited' }),
      );
      const tree = await a.folder.until('the edit, under its name or as a conflict copy', (seen) => {
        const [name = '', ...others] = Object.keys(seen);
        return others.length === 0 && seen[name] === 'edited' && (name === 'note.txt' || COPY.test(name));
      });
      await b.folder.becomes(tree);
    },
    SHARED,
  ),
]);
