import type { Plant } from '../../http/fault.js';
import { setHeader, type Reply } from '../../http/message.js';
import { waitUntil } from '../../http/ports.js';
import { isRemoteWrite } from '../relayed.js';
import type { Batch, PrometheusFault } from '../stage.js';

function onReceiversReply(edit: (reply: Reply) => void): Plant {
  return {
    routes: ['POST *'],
    reply(reply, call): void {
      if (isRemoteWrite(call)) edit(reply);
    },
  };
}

/** Compares the first two requests to a receiver, which refuses the first. */
function afterRefusal(path: string, compare: (first: Batch, second: Batch) => boolean): PrometheusFault['witness'] {
  return {
    method: 'POST',
    path,
    async show({ batches }): Promise<unknown> {
      const received = (): Batch[] => batches.filter((batch) => batch.path === path);
      await waitUntil(`two requests to ${path}`, () => received().length > 1, 30_000);
      const [first, second] = received();
      return first && second && compare(first, second);
    },
  };
}

export const remoteWriteFaults: PrometheusFault[] = [
  {
    id: 'rejected-batch-sent-again',
    mistake: 'Remote write sends a batch again that the receiver rejected with a 4xx status other than 429.',
    source: 'https://github.com/VictoriaMetrics/VictoriaMetrics/issues/1149',
    witness: afterRefusal('/write/rejecting', (first, second) => first.body.equals(second.body)),
    outgoing: onReceiversReply((reply) => {
      if (reply.status >= 400 && reply.status < 500 && reply.status !== 429) reply.status = 500;
    }),
  },
  {
    id: 'retry-after-ignored-on-server-error',
    mistake: 'Remote write ignores the Retry-After of a 5xx reply, and tries again after its own backoff.',
    source: 'https://github.com/prometheus/prometheus/pull/12677',
    witness: afterRefusal('/write/busy', (first, second) => second.arrivedAt - first.arrivedAt > 1900),
    outgoing: onReceiversReply((reply) => {
      if (reply.status >= 500) setHeader(reply, 'Retry-After', undefined);
    }),
  },
];
