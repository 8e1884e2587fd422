import { header, setBytes } from '../../http/message.js';
import { waitUntil } from '../../http/ports.js';
import { isRemoteWrite } from '../relayed.js';
import { eventually, type PrometheusFault } from '../stage.js';
import { refilled, uncompressed } from './snappy.js';

// A sample's value field in protobuf: its tag, and a little-endian double.
const STALE_MARKER = Buffer.from('09020000000000f07f', 'hex');
const ORDINARY_NAN = Buffer.from('09010000000000f87f', 'hex');

function kindOfNan(body: Buffer): string | undefined {
  const content = uncompressed(body);
  if (content.includes(STALE_MARKER)) return 'stale marker';
  return content.includes(ORDINARY_NAN) ? 'ordinary NaN' : undefined;
}

export const remoteWriteFaults: PrometheusFault[] = [
  {
    id: 'stale-marker-sent-as-plain-nan',
    mistake: 'Remote write sends a stale marker with the bits of an ordinary NaN.',
    source: 'https://github.com/prometheus/compliance/issues/29',
    witness: {
      method: 'POST',
      path: '/write/rejecting',
      show: ({ batches }) => eventually('a NaN', () => batches.map(({ body }) => kindOfNan(body)).find(Boolean)),
    },
    outgoing: {
      routes: ['POST *'],
      request(call): void {
        if (!isRemoteWrite(call)) return;
        const content = uncompressed(call.body);
        if (!content.includes(STALE_MARKER)) return;
        while (content.includes(STALE_MARKER)) ORDINARY_NAN.copy(content, content.indexOf(STALE_MARKER));
        setBytes(call, refilled(call.body, content));
      },
    },
  },
  {
    id: 'batch-dropped-after-three-tries',
    mistake: 'Remote write drops a batch after three tries that end in a 5xx status, where it should keep trying.',
    source: 'https://github.com/prometheus/prometheus/pull/4279',
    witness: {
      method: 'POST',
      path: '/write/failing',
      async show({ batches }): Promise<unknown> {
        const bodies = (): Buffer[] => batches.filter(({ path }) => path === '/write/failing').map(({ body }) => body);
        await waitUntil('five requests', () => bodies().length >= 5, 30_000);
        return bodies().filter((body, _, [first]) => first?.equals(body)).length;
      },
    },
    outgoing: {
      routes: ['POST *'],
      reply(reply, call): void {
        if (isRemoteWrite(call) && reply.status >= 500 && Number(header(call, 'Retry-Attempt')) >= 2)
          reply.status = 400;
      },
    },
  },
];
