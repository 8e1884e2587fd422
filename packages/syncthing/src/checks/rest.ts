import { topic, type Conversation, type HttpStep } from '@recipkg-tests/core';
import { conversations, type API } from '../driver.js';
import {
  awaited,
  file,
  FOLDER,
  ignore,
  ignores,
  NAMES,
  override,
  PATTERNS,
  revert,
  ROUTES,
  scan,
  send,
  status,
  toPeer,
} from '../rest/steps.js';

const one = (name: string, steps: HttpStep[]) => (): Conversation[] => [{ name, steps }];
const each = (...requests: string[]): HttpStep[] => requests.map((request) => send(request));

const ABSENT = [
  ...['GET /db/status', 'GET /db/file', 'GET /db/ignores'].flatMap((route) => each(`${route}?folder=absent`, route)),
  ...each('POST /db/scan?folder=absent', 'POST /db/override?folder=absent', 'POST /db/revert?folder=absent'),
  ...each('GET /db/file?folder=absent&file=chart.txt', 'GET /db/status?folder=SHARED'),
  send('POST /db/ignores?folder=absent', { json: { ignore: ['*'] } }),
  ...['absent', '', 'log/absent', 'CHART.TXT', '/chart.txt', 'log/', '.stfolder'].map(file),
  ...each('GET /absent', 'GET /db/absent', 'GET /noauth/absent', 'GET /cluster/pending/folders?device=not-an-id'),
  ...each(`GET /db/scan?${FOLDER}`, `DELETE /db/status?${FOLDER}`, 'PUT /system/status', 'POST /noauth/health'),
];

const MALFORMED = [
  ...['', '{', '[]', '"*.log"'].map((body) => send(`POST /db/ignores?${FOLDER}`, { body })),
  ...['*.log', [7], { a: 'b' }].map(ignore),
];

const PENDING = each('GET /cluster/pending/devices', 'GET /cluster/pending/folders');
const peerHasAll = [toPeer(awaited('localTotalItems', 8)), toPeer(status)];

/** A request whose reply holds each kind of object. */
const SAMPLES: Record<keyof typeof API.objects, HttpStep> = {
  'system-status': send('GET /system/status'),
  'folder-status': status,
  file: file('chart.txt'),
  connection: send('GET /system/connections'),
  'pending-device': send('GET /cluster/pending/devices'),
  folder: send('GET /config/folders'),
  device: send('GET /config/devices'),
  options: send('GET /config/options'),
  gui: send('GET /config/gui'),
};

export default topic('rest', [
  conversations(
    'a-node-describes-itself',
    one('alone', [
      { request: 'GET /noauth/health' },
      ...each('GET /system/ping', 'POST /system/ping', 'GET /system/status', 'GET /system/connections'),
      ...PENDING,
    ]),
  ),
  conversations(
    'the-configuration-is-given-with-its-defaults',
    one(
      'alone',
      each(
        'GET /config',
        'GET /config/folders',
        'GET /config/folders/shared',
        'GET /config/folders/absent',
        'GET /config/devices',
        'GET /config/options',
        'GET /config/gui',
      ),
    ),
  ),
  conversations('every-route-needs-the-key', () => [
    {
      name: 'refused',
      steps: [
        ...[undefined, 'wrong_key', 'longer_key', 'empty_key', 'wrong_bearer'].flatMap((as) =>
          ROUTES.map((step) => ({ ...step, as })),
        ),
        { as: 'wrong_key', request: 'GET /noauth/health' },
        { request: 'GET /absent' },
        ...[ignores, status, file('chart.txt')].map((step) => ({ ...step, as: 'bearer' })),
      ],
    },
  ]),
  conversations(
    'the-index-has-each-file-and-a-second-scan-changes-nothing',
    one('scanned', [
      status,
      ...NAMES.map(file),
      ...['', '&sub=log', '&sub=log/old&sub=empty', '&sub=absent', '&next=3600', '&next=soon'].map(scan),
      send('POST /db/scan'),
      override,
      revert,
      status,
      file('chart.txt'),
    ]),
  ),
  conversations('ignore-patterns-are-expanded-and-take-files-out-of-the-index', () =>
    PATTERNS.map((lines) => ({
      name: lines.join(' | '),
      steps: [ignore(lines), scan(), ignores, status, ...['chart.txt', 'log/day 1.log', 'log/old/year.log'].map(file)],
    })),
  ),
  conversations(
    'ignore-patterns-can-be-set-again-and-cleared',
    one('twice', [
      ignores,
      ...[['*.log'], ['*.log'], [], ['empty'], null].flatMap((lines) => [
        ignore(lines),
        scan(),
        ignores,
        status,
        file('log/day 1.log'),
      ]),
    ]),
  ),
  conversations('absent-things-and-wrong-methods-are-refused', one('absent', ABSENT)),
  conversations('a-malformed-body-changes-nothing', one('malformed', [ignore(['empty']), ...MALFORMED, ignores])),
  conversations('a-broken-pattern-stops-the-folder-until-it-is-mended', () =>
    [['[a'], ['#include absent']].map((lines) => ({
      name: lines.join(),
      steps: [ignore(lines), ignores, scan(), ignore([]), scan(), status],
    })),
  ),
  conversations(
    'a-peer-reports-what-it-received',
    one('two nodes', [
      ...peerHasAll,
      ...NAMES.map(file).map(toPeer),
      send('GET /system/connections'),
      toPeer(send('GET /system/connections')),
    ]),
    { peer: {} },
  ),
  conversations('an-unknown-device-is-pending', one('a stranger', [...PENDING, send('GET /system/connections')]), {
    node: { peer: 'stranger' },
    peer: {},
  }),
  conversations(
    'an-offered-folder-is-pending',
    one('not shared', [
      { ...toPeer(send('GET /system/status')), save: { other: 'myID' }, setUp: true },
      send('GET /system/status', { save: { self: 'myID' }, setUp: true }),
      ...PENDING,
      ...each('GET /cluster/pending/folders?device={other}', 'GET /cluster/pending/folders?device={self}'),
    ]),
    { node: { peer: 'connect' }, peer: {} },
  ),
  conversations(
    'reverting-removes-what-only-a-receiving-node-has',
    one('receive only', [
      status,
      file('chart.txt'),
      file('log'),
      revert,
      awaited('localFiles', 0),
      awaited('receiveOnlyTotalItems', 0),
      status,
      revert,
    ]),
    { node: { type: 'receiveonly' } },
  ),
  conversations(
    'overriding-removes-what-a-sending-node-lacks',
    one('send only', [
      ...[awaited('needTotalItems', 8), status, file('chart.txt'), override, awaited('localDeleted', 8), status].map(
        toPeer,
      ),
      awaited('localDeleted', 8),
      status,
      toPeer(override),
    ]),
    { peer: { type: 'sendonly' } },
  ),
  conversations(
    'errors-are-worded-as-upstream',
    one('errors', [...ABSENT, { request: 'GET /system/status' }, ...MALFORMED, ignore(['[a']), scan()]),
    {
      wording: true,
      tags: ['wording'],
    },
  ),
  ...Object.entries(SAMPLES).map(([kind, step]) =>
    conversations(`no-${kind}-has-a-field-that-upstream-lacks`, one(kind, [step]), {
      ...(kind === 'pending-device' && { node: { peer: 'stranger' }, peer: {} }),
      exactFields: kind,
      tags: ['quirk'],
    }),
  ),
]);
