// Removes from the replies of CLUSTER what upstream does not promise: clocks, counters, and the order of nodes.
import { sorted } from '../resp/normalize.js';
import { itemsOf, mapItems, mapLeaves, placeholder, textOf, type Reply } from '../resp/reply.js';

type Rule = (reply: Reply) => Reply;

/** Changes the text of a string. A verbatim one keeps its format. */
function mapText(reply: Reply, change: (text: string) => string): Reply {
  return mapLeaves(reply, (leaf) => {
    if (leaf.type === 'bulk') return { ...leaf, text: change(leaf.text) };
    return leaf.type === 'verbatim' ? { ...leaf, text: leaf.text.slice(0, 4) + change(leaf.text.slice(4)) } : leaf;
  });
}

/** The fifth and sixth words of a node's line are the times of its last ping and pong. */
const nodeLines: Rule = (reply) =>
  mapText(reply, (text) =>
    text
      .replace(/^((?:\S+ ){4})\d+ \d+ /gm, '$1<ping> <pong> ')
      .split(/(?<=\n)/)
      .sort()
      .join(''),
  );

const STEADY_INFO = /^cluster_(state|slots_(assigned|ok|pfail|fail)|known_nodes|size|current_epoch|my_epoch):/;

const info: Rule = (reply) =>
  mapText(reply, (text) =>
    text
      .split(/(?<=\r\n)/)
      .filter((line) => STEADY_INFO.test(line))
      // A node works out the size only once it has been up for two seconds, and is down until then.
      .filter((line) => !line.startsWith('cluster_size:') || !text.includes('cluster_state:fail'))
      .join(''),
  );

/** A map, or its flat form in RESP2, in a fixed order and with a rule for some of its values. */
function entries(rules: Record<string, Rule>): Rule {
  const byName = new Map(Object.entries(rules));
  return (reply) =>
    sorted(
      mapItems(reply, (item, at, all) => (at % 2 === 1 && byName.get(textOf(all[at - 1]) ?? '')?.(item)) || item),
      2,
    );
}

function eachInAnyOrder(rule: Rule): Rule {
  return (reply) => sorted(mapItems(reply, rule), 1);
}

const anyNumber: Rule = (reply) => (reply.type === 'integer' ? placeholder('any') : reply);
const anyId: Rule = (reply) => mapText(reply, (text) => text.replace(/^[\da-f]{40}$/, '<40 hex digits>'));
const anyText: Rule = (reply) => mapText(reply, () => '<any>');

function numbers(...names: string[]): Record<string, Rule> {
  return Object.fromEntries(names.map((name) => [name, anyNumber]));
}

const BY_SUBCOMMAND = new Map<string, Rule>(
  Object.entries({
    NODES: nodeLines,
    REPLICAS: nodeLines,
    SLAVES: nodeLines,
    INFO: info,
    MYSHARDID: anyId,
    GETKEYSINSLOT: (reply) => sorted(reply, 1),
    SHARDS: eachInAnyOrder(entries({ id: anyId, nodes: eachInAnyOrder(entries(numbers('replication-offset'))) })),
    LINKS: eachInAnyOrder(
      entries({ ...numbers('create-time', 'send-buffer-allocated', 'send-buffer-used'), events: anyText }),
    ),
    GETSLOTMIGRATIONS: eachInAnyOrder(
      entries({
        ...numbers('create_time', 'last_update_time', 'last_ack_time', 'cow_size', 'remaining_repl_size'),
        name: anyId,
      }),
    ),
    HELP: (reply) => (itemsOf(reply).length > 0 ? placeholder('some lines') : reply),
  } satisfies Record<string, Rule>),
);

export function steady([name = '', subcommand = '']: string[], reply: Reply): Reply {
  const rule = name.toUpperCase() === 'CLUSTER' ? BY_SUBCOMMAND.get(subcommand.toUpperCase()) : undefined;
  // Clients parse all of a redirection, so all of it is compared.
  return mapLeaves(rule?.(reply) ?? reply, (leaf) =>
    leaf.type === 'error' && /^(MOVED|ASK) /.test(leaf.text) ? { ...leaf, whole: true } : leaf,
  );
}
