import { expectEqual, topic } from '@recipkg-tests/core';
import { FOLDER_ID } from '../config.js';
import { pair, settled } from '../scenarios.js';

const SHARED = { note: 'original' };

export default topic('folders', [
  pair('ignored-files-are-not-sent', async (a, b) => {
    const sent = { 'keep.log': '1', 'sub/top': '2', 'x.LOG': '3' };
    const ignored = { 'x.log': '4', 'sub/y.log': '5', top: '6', 'build/out': '7', 'Photo.RAW': '8' };
    await a.publish({
      '.stignore': '// first match wins\n!keep.log\n*.log\n/top\nbuild\n(?i)*.raw\n',
      ...sent,
      ...ignored,
    });
    await b.folder.becomes(sent);
    // Whatever the first scan announced has arrived before the second one's file.
    await a.publish({ later: '9' });
    await b.folder.becomes({ ...sent, later: '9' });
    expectEqual(b.folder.read('.stignore'), undefined, 'the .stignore of node b');
    await a.publish({ '.stignore': '' });
    await b.folder.becomes({ ...sent, ...ignored, later: '9' });
  }),
  pair('ignored-files-are-not-fetched', async (a, b) => {
    await b.act('ignores', { ignore: ['*.log'] });
    await b.reports(`/db/ignores?folder=${FOLDER_ID}`, { ignore: ['*.log'] });
    await a.publish({ 'x.log': '1', note: '2' });
    await b.folder.becomes({ note: '2' });
    await a.publish({ later: '3' });
    await b.folder.becomes({ note: '2', later: '3' });
    await a.folder.becomes({ 'x.log': '1', note: '2', later: '3' });
  }),
  pair(
    'a-send-only-folder-refuses-and-overrides-changes',
    async (a, b) => {
      await b.publish({ note: 'changed by b', extra: 'added by b' });
      await a.status({ state: 'idle', needFiles: 2 });
      await a.publish({ later: '1' });
      await b.folder.becomes({ note: 'changed by b', extra: 'added by b', later: '1' });
      await a.folder.becomes({ ...SHARED, later: '1' });
      await a.act('override');
      await b.folder.becomes({ ...SHARED, later: '1' });
    },
    { a: { type: 'sendonly' }, shared: SHARED },
  ),
  pair(
    'a-receive-only-folder-withholds-and-reverts-changes',
    async (a, b) => {
      await b.publish({ note: 'changed by b', extra: 'added by b' });
      await b.status({ receiveOnlyChangedFiles: 2 });
      await a.publish({ later: '1' });
      await b.folder.becomes({ note: 'changed by b', extra: 'added by b', later: '1' });
      await settled(a);
      await a.folder.becomes({ ...SHARED, later: '1' });
      await b.act('revert');
      await b.folder.until(
        'the original note, and no extra',
        (tree) => tree.note === SHARED.note && !('extra' in tree),
      );
      await a.folder.becomes({ ...SHARED, later: '1' });
    },
    { b: { type: 'receiveonly' }, shared: SHARED },
  ),
  pair(
    'the-trash-can-keeps-what-a-peer-replaced-or-deleted',
    async (a, b) => {
      a.folder.remove('doomed');
      await a.publish({ note: 'replaced' });
      await b.folder.becomes({ note: 'replaced' });
      const kept = ['note', 'doomed'].map((name) => b.folder.read(`.stversions/${name}`));
      expectEqual(kept, ['original', 'precious'], 'note and doomed in the .stversions of node b');
    },
    { b: { trashcan: true }, shared: { ...SHARED, doomed: 'precious' } },
  ),
  pair(
    'a-folder-without-its-marker-deletes-nothing',
    async (a, b) => {
      a.folder.remove('.stfolder');
      a.folder.remove('note');
      (await a.api.post(`/db/scan?folder=${FOLDER_ID}`)).expect(500);
      await a.status({ state: 'error', localFiles: 1 });
      await b.folder.becomes(SHARED);
    },
    { shared: SHARED },
  ),
]);
