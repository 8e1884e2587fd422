import { createHmac } from 'node:crypto';
import { check, eventually, expectFields, expectJson, HttpClient, site, topic, z } from '@recipkg-tests/core';
import { newRepository, openIssue } from '../repository.js';

const SECRET = 'hush';
const deliveries = z.object({ requests: z.tuple([z.object({ headers: z.unknown(), text: z.string() })]) });

export default topic('hooks', [
  // A signature depends on the exact bytes of a payload, which a recording does not hold.
  check('a-secret-signs-the-payload-of-a-form', async (context) => {
    const repository = await newRepository(context);
    const { owner, path } = repository;
    const receiver = new HttpClient(context, await context.use(site.port));
    const place = `/${owner.username}`;
    const config = { url: receiver.origin + place, content_type: 'form', secret: SECRET };
    (await owner.api.post(`${path}/hooks`, { type: 'gitea', active: true, events: ['issues'], config })).expect(201);
    await openIssue(owner, repository, { title: 'Küste & <b> 100%' });
    const reply = await eventually(context, 'a delivery', async () =>
      (await receiver.get(`/.site${place}`)).expect(200, { count: 1 }),
    );
    const [{ headers, text }] = reply.json(deliveries).requests;
    const payload = new URLSearchParams(text).get('payload') ?? '';
    const event = expectJson(Buffer.from(payload), z.unknown(), 'the field "payload"');
    expectFields(event, { action: 'opened', issue: { title: 'Küste & <b> 100%' } }, 'the payload');
    const signature = (hash: string): string => createHmac(hash, SECRET).update(payload).digest('hex');
    const wanted = {
      'content-type': 'application/x-www-form-urlencoded',
      'x-gitea-signature': signature('sha256'),
      'x-gogs-signature': signature('sha256'),
      'x-hub-signature': `sha1=${signature('sha1')}`,
      'x-hub-signature-256': `sha256=${signature('sha256')}`,
    };
    expectFields(headers, wanted, "the delivery's headers");
  }),
]);
