import { createHash, X509Certificate } from 'node:crypto';
import { expectEqual, expectThat, LOOPBACK, readOutput, topic } from '@recipkg-tests/core';
import { FOLDER_ID } from '../config.js';
import { Folder } from '../folder.js';
import { alone, pair } from '../scenarios.js';

const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
const SECRET = { secret: 'for friends' };

/** The certificate's SHA-256 in base 32, or nothing if it is no certificate. */
function fingerprint(pem: Buffer | undefined): string | undefined {
  try {
    const digest = createHash('sha256')
      .update(new X509Certificate(pem ?? '').raw)
      .digest();
    const bits = `${[...digest].map((byte) => byte.toString(2).padStart(8, '0')).join('')}0000`;
    return bits.replace(/.{5}/g, (group) => BASE32.charAt(parseInt(group, 2)));
  } catch {
    return undefined;
  }
}

export default topic('devices', [
  pair('peers-connect-and-notice-a-loss', async (a, b) => {
    await a.sees(b);
    await b.sees(a);
    await b.kill();
    await a.sees(b, false);
  }),
  alone('the-id-is-the-fingerprint-of-the-certificate', async (node, other) => {
    await node.reports('/system/status', { myID: node.id });
    // Every fourteenth character is a check digit.
    const digits = node.id.replaceAll('-', '').replace(/(.{13})./g, '$1');
    expectEqual(digits, fingerprint(readOutput(node.workspace, `${node.home}/cert.pem`)), 'the id, against cert.pem');
    expectThat(node.id !== other.id, 'another id for another home', other.id);
  }),
  pair(
    'an-unknown-device-gets-nothing-until-it-is-added',
    async (a, b) => {
      await a.publish(SECRET);
      await a.reports('/cluster/pending/devices', { [b.id]: { address: /^127\.0\.0\.1:/ } });
      await b.sees(a, false);
      await b.status({ globalFiles: 0 });
      await b.folder.becomes({});
      await a.stop();
      a.settings = {};
      await a.start(b);
      await b.folder.becomes(SECRET);
    },
    { a: { peer: 'stranger' } },
  ),
  pair(
    'a-known-device-gets-no-folder-that-is-not-shared',
    async (a, b) => {
      await a.publish(SECRET);
      await b.publish({ pushed: 'unwanted' });
      await a.reports('/cluster/pending/folders', { [FOLDER_ID]: { offeredBy: { [b.id]: { time: /^\d{4}-/ } } } });
      await a.sees(b);
      for (const node of [a, b]) await node.status({ state: 'idle', globalFiles: 1 });
      await a.folder.becomes(SECRET);
      await b.folder.becomes({ pushed: 'unwanted' });
    },
    { a: { peer: 'connect' } },
  ),
  {
    ...pair(
      'a-device-and-a-folder-can-be-added-through-the-api',
      async (a, b, context) => {
        (
          await a.api.post('/config/devices', {
            deviceID: b.id,
            addresses: [`tcp://${LOOPBACK}:${b.service.ports[1]}`],
          })
        ).expect(200);
        const [from, to] = [a, b].map((node) => new Folder(context, node.workspace, `${node.name}/more`)) as [
          Folder,
          Folder,
        ];
        for (const folder of [from, to]) folder.makeDirectory('.');
        from.write(SECRET);
        const devices = [a, b].map(({ id }) => ({ deviceID: id }));
        const settings = { id: 'more', devices, fsWatcherEnabled: false, minDiskFree: { value: 0, unit: '%' } };
        for (const { api, name } of [a, b])
          (await api.post('/config/folders', { ...settings, path: `${name}/more` })).expect(200);
        await to.becomes(SECRET);
      },
      { a: { peer: 'stranger' } },
    ),
    covers: ['POST /config/devices', 'POST /config/folders'],
  },
]);
