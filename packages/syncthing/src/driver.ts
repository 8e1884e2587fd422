import {
  httpDriver,
  recorded,
  type Check,
  type CheckOptions,
  type Conversation,
  type HttpApi,
  type HttpDriverOptions,
} from '@recipkg-tests/core';
import { GIVEN, nodes, type Cast } from './rest/servers.js';
import { tidy } from './rest/tidy.js';

const KEYS: Record<string, Record<string, string>> = {
  user: { 'X-API-Key': '{key}' },
  bearer: { Authorization: 'Bearer {key}' },
  peer_user: { 'X-API-Key': '{peer_key}' },
  wrong_key: { 'X-API-Key': 'not-the-key' },
  longer_key: { 'X-API-Key': '{key}0' },
  empty_key: { 'X-API-Key': '' },
  wrong_bearer: { Authorization: 'Bearer not-the-key' },
};

export const because = (reason: string, ...fields: string[]): Record<string, string> =>
  Object.fromEntries(fields.map((field) => [field, reason]));

export const API = {
  prefix: '/rest',
  given: GIVEN,
  onlyReads: ({ request }) => request.startsWith('GET '),
  signIn: (actor) => ({ headers: KEYS[actor] }),
  objects: {
    'system-status': { has: ['myID', 'uptime'] },
    'folder-status': { has: ['globalFiles', 'needFiles'] },
    file: { has: ['name', 'modifiedBy'] },
    connection: { has: ['connected', 'paused'] },
    'pending-device': { has: ['time', 'address', 'name'] },
    folder: { has: ['rescanIntervalS', 'path'], fixedId: true },
    device: { has: ['deviceID', 'addresses'] },
    options: { has: ['listenAddresses', 'urAccepted'] },
    gui: { has: ['apiKey', 'theme'] },
  },
  varies: {
    ...because('It measures the process.', 'alloc', 'sys', 'goroutines', 'cpuPercent', 'uptime'),
    ...because('It comes from the machine.', 'tilde', 'device.name', 'pending-device.name'),
    ...because('Files are hashed and pulled several at a time.', 'file.sequence'),
    ...because('It counts what the protocol sent.', 'inBytesTotal', 'outBytesTotal'),
    ...because('It names the build.', 'clientVersion'),
  },
} satisfies Omit<HttpApi, 'start'>;

const WITH_A_PEER = {
  ...API.varies,
  ...because(
    'Indexes are exchanged in the background.',
    'remoteSequence',
    'folder-status.sequence',
    'folder-status.version',
  ),
  ...because('It is the port that a peer dialled from.', 'address'),
};

type Manner = Cast & Pick<HttpDriverOptions, 'wording' | 'exactFields'>;

/** A node has one state, so each conversation gets nodes of its own. */
export function driverOptions({ node, peer, ...manner }: Manner = {}): HttpDriverOptions {
  return {
    ...API,
    ...manner,
    start: nodes({ node, peer }),
    ownServer: true,
    varies: peer ? WITH_A_PEER : API.varies,
    tidy: (reply) => tidy(reply, manner.wording),
  };
}

/** A check whose conversations are recorded from upstream. */
export function conversations(
  id: string,
  generate: () => Conversation[],
  options: Manner & Pick<CheckOptions, 'tags'> = {},
): Check {
  const { tags, ...manner } = options;
  return recorded(id, httpDriver(driverOptions(manner)), generate, { tags });
}
