import type { Scope } from '@recipkg-tests/core';
import { clientCheck, type ClientOptions, type Served } from '../../clients/driver.js';
import { borrowTidily } from '../../cluster/driver.js';
import { GLIDE } from '../clients/node.js';

const HALF_WAY = ['B: CLUSTER SETSLOT 3300 IMPORTING <A>', 'A: CLUSTER SETSLOT 3300 MIGRATING <B>'];

/** Three primaries, of which the client is told one. The slot of `b` is on its way, so that key is met with ASK. */
async function serve(scope: Scope): Promise<Served> {
  const { server: cluster, scope: lender } = await borrowTidily(scope, HALF_WAY.join(' '));
  await cluster.prepare(lender, HALF_WAY);
  return { port: cluster.nodes[0]?.service.port ?? 0, scope: lender };
}

const node = (library: string, tags: string[] = []): ClientOptions => ({
  library,
  runtime: 'node-clients',
  serve,
  tags,
});

export default [
  clientCheck(
    'ioredis-finds-every-node-and-follows-ask',
    node('ioredis'),
    `
    const redisOptions = { protocol: 2, connectTimeout: 60000 };
    const cluster = new (require("ioredis").Cluster)([{ host, port }], { redisOptions, slotsRefreshTimeout: 60000, clusterRetryStrategy: null });
    cluster.on("error", fail);
    const keys = ["a", "b", "c", "f"];
    show("writes", await Promise.all(keys.map((key) => cluster.set(key, key + "!"))));
    show("reads", await Promise.all(keys.map((key) => cluster.get(key))));
    const held = await Promise.all(cluster.nodes("master").map(async (one) => (await one.keys("*")).sort().join("+")));
    show("the keys of each node", held.sort());
    show("a transaction", await cluster.multi().incr("{c}1").incr("{c}2").exec());
    show("two slots", await code(cluster.mget("a", "c")));`,
  ),
  clientCheck(
    'node-redis-finds-every-node-and-follows-ask',
    node('node-redis', ['resp3']),
    `
    const defaults = { socket: { reconnectStrategy: false, connectTimeout: 60000 } };
    const cluster = require("redis").createCluster({ rootNodes: [{ socket: { host, port } }], defaults }).on("error", fail);
    await cluster.connect();
    const keys = ["a", "b", "c", "f"];
    for (const key of keys) await cluster.set(key, key + "!");
    show("reads", await Promise.all(keys.map((key) => cluster.get(key))));
    show("its map", [cluster.masters.length, cluster.replicas.length, cluster.slots[0].master.port === port]);
    show("a sharded message", await new Promise((got) => cluster.sSubscribe("c", got).then(() => cluster.sPublish("c", "hi")).catch(fail)));`,
  ),
  clientCheck(
    'valkey-glide-spreads-a-command-over-the-nodes',
    node('valkey-glide', ['resp3']),
    `${GLIDE}
    const cluster = await glide.GlideClusterClient.createClient(patient);
    show("a write to four slots", await cluster.mset({ a: "1", b: "2", c: "3", f: "4" }));
    show("a read of them", await cluster.mget(["f", "none", "c", "b", "a"]));
    show("the keys of all nodes", await cluster.dbsize());
    show("a pipeline", await cluster.exec(new glide.ClusterBatch(false).incr("a").incr("b").incr("c"), true));`,
  ),
  clientCheck(
    'redis-py-routes-by-what-command-tells-it',
    { library: 'redis-py', runtime: 'redis-py', serve, tags: ['resp3'] },
    `
    cluster = redis.RedisCluster(host=host, port=port, decode_responses=True, socket_timeout=60, socket_connect_timeout=60)
    show("its map", [len(cluster.get_primaries()), len(cluster.get_replicas())])
    show("writes", [cluster.set(key, key + "!") for key in "abcf"])
    show("reads", cluster.mget_nonatomic(list("abcf")))
    show("a pipeline", cluster.pipeline().strlen("a").strlen("c").execute())
    cluster.zadd("{c}z", {"m": 1})
    show("keys that move in the command", cluster.zunionstore("{c}sum", ["{c}z", "{c}z"]))
    show("a scan of all nodes", sorted(set(cluster.scan_iter())))
    show("what it makes of CLUSTER NODES", sorted(one["slots"] for one in cluster.cluster_nodes().values()))`,
  ),
];
