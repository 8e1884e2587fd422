import type { Fault } from '../fault.js';
import { status } from '../resp/reply.js';
import { findOption } from '../resp/request.js';

const MISSING_FROM_HELLO = ['version', 'role', 'modules'];

/** Connections, configuration and access control. */
export const serverFaults: Fault[] = [
  {
    id: 'hello-lacks-fields',
    mistake: 'HELLO leaves out the version, the role and the modules.',
    source: 'https://github.com/apache/kvrocks/pull/2150',
    command: 'HELLO',
    witness: ['HELLO 2'],
    reply: (reply) => {
      const items = reply.items?.filter(
        (_, index, all) => !MISSING_FROM_HELLO.includes(all[index - (index % 2)]?.text ?? ''),
      );
      return items && { ...reply, items };
    },
  },
  {
    id: 'dryrun-ignores-arguments',
    mistake: 'ACL DRYRUN checks only the command, and approves keys and channels that the user may not touch.',
    source: 'https://github.com/dragonflydb/dragonfly/pull/7871',
    command: 'ACL DRYRUN',
    witness: ['ACL SETUSER clerk on +get ~shop:*', 'ACL DRYRUN clerk GET vault'],
    reply: ({ type, text = '' }) => (type === '$' && /' (key|channel)$/.test(text) ? status('OK') : undefined),
  },
  {
    id: 'slowlog-cannot-be-disabled',
    mistake: 'CONFIG SET refuses -1 for slowlog-log-slower-than, which should switch the slow log off.',
    source: 'https://github.com/apache/kvrocks/pull/184',
    command: 'CONFIG SET',
    witness: ['CONFIG SET slowlog-log-slower-than -1', 'CONFIG GET slowlog-log-slower-than'],
    request: (args) => {
      const at = findOption(args, 'SLOWLOG-LOG-SLOWER-THAN', 2) + 1;
      // The real server refuses -2.
      return at > 0 && args[at] === '-1' ? args.map((arg, index) => (index === at ? '-2' : arg)) : undefined;
    },
  },
];
