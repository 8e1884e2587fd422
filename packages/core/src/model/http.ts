import type { Text } from './files.js';
import type { Fixture } from './scope.js';
import type { Service } from './service.js';

/**
 * One request. In any of its text, `{name}` stands for a value: an actor's user name, one of the conversation's `names`,
 * one that the server gives, or one that an earlier step saved. `{{name}}` is sent as `{name}`.
 */
export interface HttpStep {
  /** The actor who sends it. Default: nobody, with no credentials. */
  as?: string;
  /** The method and the path: `GET /repos/{owner}/charts?limit=1`. */
  request: string;
  /** A string that is only `{name}` takes the value's own type, so a saved id is sent as a number. */
  json?: unknown;
  body?: Text;
  headers?: Record<string, string>;
  /** Values to keep for later steps, each by its path in the reply's JSON: `{ label: 'id', first: '0.id' }`. */
  save?: Record<string, string>;
  /**
   * Repeats the request until its reply has this status, this value in its JSON, or this in its text: for what a server
   * does in the background. Only the last reply is compared.
   */
  until?: { status: number } | { field: string; is: string | number | boolean } | { text: string };
  /** Sends it in a later second than the last reply came in, for a server whose times are whole seconds. */
  nextSecond?: boolean;
  /** Sends it to one of the server's `neighbours`, or with `origin` to the server itself without the API's prefix. */
  to?: string;
  /** Says that the items of the reply's list come in any order, and why. */
  anyOrder?: string;
  /** It only prepares later steps: only its status is compared, and they are not run unless that agrees. */
  setUp?: boolean;
}

/** Requests on data of their own. Each is a case, and a difference in one stops only those that need its values. */
export interface Conversation {
  /** Tells it from the others of its check. */
  name: string;
  /** The users to make first. */
  actors?: string[];
  /** Further names that must be unique on a shared server, such as an organisation's. */
  names?: string[];
  steps: HttpStep[];
}

/** A reply with what varies replaced. A step that only prepares expects just a status. */
export interface HttpAnswer {
  status: number;
  headers?: Record<string, string>;
  json?: unknown;
  /** A body that is not JSON. */
  text?: string;
}

export interface HttpKinds {
  source: Conversation;
  step: HttpStep;
  reply: HttpAnswer;
  expected: HttpAnswer;
}

export interface HttpServer {
  service: Service;
  /** What steps may refer to, such as an administrator's name and password. List the names in the API's `given`. */
  values?: Record<string, string>;
  /** The ports of other loopback servers of ours, such as a feed's. `{name}` is the origin of one. */
  neighbours?: Record<string, number>;
}

export interface ObjectKind {
  /** Keys that together tell this kind from the others. */
  has: string[];
  /** Keys that upstream sends only at times. One that comes unasked is a difference. */
  sometimes?: string[];
  /** Its `id` is the same on every run, as one that the client chose, and is compared as it is. */
  fixedId?: boolean;
}

/** What the HTTP driver must know of one server. */
export interface HttpApi {
  /** Starts the server. It is called once, and shared by all conversations, unless `ownServer` is set. */
  start: Fixture<HttpServer>;
  /** Put before every path, such as `/api/v1`. */
  prefix?: string;
  /** The names of the server's `values` and `neighbours`. */
  given?: string[];
  /** The requests that make an actor. Its name is `{ACTOR}`, and `{password}` is a fresh one. */
  join?: (actor: string) => HttpStep[];
  /** How an actor signs a request: with `name:password` for Basic authentication, or with headers. */
  signIn?: (actor: string) => { basic?: string; headers?: Record<string, string> };
  /** Headers to compare, beside Content-Type, Location, Link, Allow and X-Total-Count. */
  headers?: string[];
  /** The kinds of object in replies. Each has ids of its own, and may have fields that upstream lacks. */
  objects?: Record<string, ObjectKind>;
  /** Fields that hold an id or a token, each with its kind: `{ user_id: 'user' }`. A name may be `kind.field`. */
  references?: Record<string, string>;
  /** Ids and tokens inside text, such as `[/(?<=labels\/)\d+/g, 'label']`. */
  patterns?: [RegExp, string][];
  /** Fields of which only the type is compared, each with the reason. A name may be `kind.field`. */
  varies?: Record<string, string>;
  /** The fields of an error that hold its wording. Default: `message` and `error`. */
  errorText?: string[];
  /** Whether a step surely changes nothing. The repro of a later step leaves it out. */
  onlyReads?: (step: HttpStep) => boolean;
  /**
   * A request that returns once the server's background work is done. It follows each step but those that `onlyReads`
   * names. A candidate need not know it. After a 5xx other than 501 it is sent again, and five in a row fail.
   */
  drain?: HttpStep;
  /** Changes a reply before all that, for what varies in a way of its own. Say why in a comment. */
  tidy?: (reply: HttpAnswer, step: HttpStep) => HttpAnswer;
}

export interface HttpDriverOptions extends HttpApi {
  /** Compare the text of errors too. Tag such a check `wording`. */
  wording?: boolean;
  /** Fail on a field that upstream lacks, in objects of this kind. Each kind needs one such check, tagged `quirk`. */
  exactFields?: string;
  /** Start a server for each conversation, for requests that see or change all of it. */
  ownServer?: boolean;
}
