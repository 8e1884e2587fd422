import { defineTarget, packageVersion } from '@recipkg-tests/core';
import acl from './checks/acl.js';
import aclRules from './checks/acl-rules.js';
import admin from './checks/admin.js';
import arity from './checks/arity.js';
import blocking from './checks/blocking.js';
import circumstances from './checks/circumstances.js';
import client from './checks/client.js';
import clients from './checks/clients/index.js';
import cluster from './checks/cluster/index.js';
import commands from './checks/commands.js';
import config from './checks/config.js';
import connection from './checks/connection.js';
import effects from './checks/effects.js';
import eviction from './checks/eviction.js';
import expiry from './checks/expiry.js';
import functions from './checks/functions.js';
import info from './checks/info.js';
import notifications from './checks/notifications.js';
import objects from './checks/objects.js';
import persistence from './checks/persistence.js';
import protocol from './checks/protocol.js';
import pubsub from './checks/pubsub.js';
import random from './checks/random.js';
import replays from './checks/replays.js';
import replication from './checks/replication.js';
import resp3 from './checks/resp3.js';
import samples from './checks/samples.js';
import scans from './checks/scans.js';
import scripting from './checks/scripting/index.js';
import tracking from './checks/tracking.js';
import transactions from './checks/transactions.js';
import values from './checks/values.js';
import { CLIENT_PROGRAMS } from './client-pins.js';
import { inspectRunning } from './connect/running.js';
import { BASIC_FAMILIES, FAMILIES } from './families.js';
import { recipe } from './recipe.js';
import { parseTransport, TRANSPORT } from './server/transport.js';
import { surface } from './surface.js';
import { familyChecks, leniencyCheck } from './transcripts/family.js';
import { pin, VERSION } from './upstream.js';

export default defineTarget({
  id: 'valkey',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  programs: {
    'valkey-server': {
      variable: 'RECIPKG_TEST_VALKEY_SERVER',
      asWritten: true,
      pinned: { pin, path: 'bin/valkey-server' },
    },
    ...CLIENT_PROGRAMS,
  },
  variables: { [TRANSPORT]: '`unix` (the default), or `tcp` for a server that takes only `--port` and `--bind`.' },
  validate: (env) => void parseTransport(env[TRANSPORT]),
  connect: inspectRunning,
  surface,
  recipe,
  timeoutSeconds: 10,
  overlapsHangs: true,
  fuzzer: async () => (await import('./fuzz/index.js')).default,
  recordings: new URL('../recordings/', import.meta.url),
  checks: [
    connection,
    protocol,
    values,
    samples,
    ...FAMILIES.map(familyChecks),
    leniencyCheck('arguments/sloppy-forms-are-accepted-alike', BASIC_FAMILIES),
    arity,
    circumstances,
    expiry,
    scans,
    random,
    transactions,
    pubsub,
    blocking,
    acl,
    persistence,
    replication,
    resp3,
    scripting,
    functions,
    replays,
    objects,
    commands,
    client,
    tracking,
    notifications,
    config,
    info,
    eviction,
    aclRules,
    effects,
    admin,
    clients,
    cluster,
  ].flat(),
});
