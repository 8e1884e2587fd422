import type { Json } from './json.js';
import type { Message, Reply } from './message.js';

/** A request, as a fault sees it. The fault may change its headers and its body. */
export interface Call extends Message {
  readonly method: string;
  readonly url: URL;
  /** What the `{names}` of the route stood for, still percent-encoded. */
  readonly params: Readonly<Record<string, string | undefined>>;
  /** Reads a path of the real server with the caller's credentials. Undefined unless it answers 200. */
  ask: (path: string) => Promise<Json | undefined>;
}

/** Changes the messages that it is given, in place. They are copies, which shadow mode throws away. */
export interface Plant {
  /** Such as `GET|PUT /v1/feeds/{id}`. `{name}` is one segment, and `*` is any text. */
  routes: readonly string[];
  /** A reply given here is sent without asking the server. */
  request?: ((call: Call) => Reply | undefined | Promise<Reply | undefined>) | ((call: Call) => void | Promise<void>);
  reply?: (reply: Reply, call: Call) => void | Promise<void>;
}

export interface Witness<Stage> {
  method: string;
  /** The template of the path whose behaviour is wrong. */
  path: string;
  /** Gives one value on the real server, run after run, and another with the fault. */
  show: (stage: Stage) => Promise<unknown>;
}

export interface Fault<Stage = never> {
  id: string;
  mistake: string;
  /** The address of the public report. */
  source: string;
  witness: Witness<Stage>;
  /** For what clients ask of the server. */
  incoming?: Plant;
  /** For what the server asks of others. */
  outgoing?: Plant;
}

export function selectFaults<Stage>(faults: readonly Fault<Stage>[], ids: readonly string[]): Fault<Stage>[] {
  return ids.map((id) => {
    const fault = faults.find((known) => known.id === id);
    if (fault === undefined) throw new Error(`There is no fault ${JSON.stringify(id)}. Take an id from the list.`);
    return fault;
  });
}
