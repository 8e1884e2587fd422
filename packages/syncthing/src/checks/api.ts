import { topic } from '@recipkg-tests/core';
import { FOLDER_ID } from '../config.js';
import { alone } from '../scenarios.js';

export default topic('api', [
  alone('a-missing-or-wrong-key-is-refused', async (node) => {
    node.folder.write({ unscanned: 'text' });
    const refused: Record<string, string>[] = [
      {},
      { 'X-API-Key': 'bad' },
      { Authorization: 'Bearer bad' },
      { 'X-API-Key': node.apiKey.slice(0, 3) },
    ];
    for (const headers of refused) {
      const client = node.anonymous.with({ headers });
      for (const path of ['/system/status', '/config']) (await client.get(path)).expect(403);
      (await client.post(`/db/scan?folder=${FOLDER_ID}`)).expect(403);
    }
    await node.status({ localFiles: 0 });
  }),
  alone('the-key-works-as-a-bearer-token-and-health-needs-none', async (node) => {
    const headers = { Authorization: `Bearer ${node.apiKey}` };
    (await node.anonymous.get('/system/ping', { headers })).expect(200, { ping: 'pong' });
    (await node.anonymous.get('/noauth/health')).expect(200, { status: 'OK' });
  }),
  alone('the-index-describes-what-was-scanned', async (node) => {
    await node.publish({ 'box/one': '12345', two: '123' });
    await node.status({ state: 'idle', localFiles: 2, localDirectories: 1, globalFiles: 2, needFiles: 0 });
    const file = `/db/file?folder=${FOLDER_ID}&file=`;
    await node.reports(`${file}box/one`, { local: { name: 'box/one', size: 5, deleted: false } });
    (await node.api.get(`${file}none`)).expect(404);
    node.folder.remove('two');
    await node.act('scan');
    await node.reports(`${file}two`, { local: { deleted: true } });
    await node.status({ localFiles: 1, localDeleted: 1 });
  }),
  alone('a-scan-covers-only-what-it-names', async (node) => {
    node.folder.write({ 'in/one': '1', 'out/two': '2' });
    (await node.api.post('/db/scan?folder=none')).expect(500);
    (await node.api.post(`/db/scan?folder=${FOLDER_ID}&sub=in`)).expect(200);
    (await node.api.get(`/db/file?folder=${FOLDER_ID}&file=in/one`)).expect(200);
    (await node.api.get(`/db/file?folder=${FOLDER_ID}&file=out/two`)).expect(404);
  }),
]);
