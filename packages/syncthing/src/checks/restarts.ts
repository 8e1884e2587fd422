import { expectExit, topic } from '@recipkg-tests/core';
import { alone, pair } from '../scenarios.js';

const SHARED = { shared: { edited: 'old', doomed: 'old', kept: 'old' } };

export default topic('restarts', [
  pair(
    'a-stopped-node-catches-up',
    async (a, b) => {
      await b.stop();
      a.folder.remove('doomed');
      await a.publish({ edited: 'new', added: 'new' });
      await b.start(a);
      for (const node of [b, a]) await node.folder.becomes({ edited: 'new', added: 'new', kept: 'old' });
    },
    SHARED,
  ),
  pair(
    'a-killed-node-sends-what-changed-meanwhile',
    async (a, b) => {
      await a.kill();
      a.folder.remove('doomed');
      a.folder.write({ edited: 'newer', added: 'new' });
      await a.start(b);
      for (const node of [b, a]) await node.folder.becomes({ edited: 'newer', added: 'new', kept: 'old' });
    },
    SHARED,
  ),
  alone('a-second-instance-on-one-home-is-refused', async (node, _, context) => {
    const { program, workspace, serveArgs } = node;
    expectExit(await context.launch(serveArgs, { program, workspace }), 1, 'a second serve');
    await node.reports('/system/status', { myID: node.id });
  }),
]);
