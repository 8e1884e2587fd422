import { clientCheck, type ClientOptions } from '../../clients/driver.js';

// Each connects with RESP3 unless told otherwise. None may reconnect, which would only turn a failure into a hang.
const nodeRedis: ClientOptions = { library: 'node-redis', runtime: 'node-clients' };
const ioredis: ClientOptions = { library: 'ioredis', runtime: 'node-clients' };
const glide: ClientOptions = { library: 'valkey-glide', runtime: 'node-clients', tags: ['resp3'] };

const NODE_REDIS = `
    const socket = { host, port, reconnectStrategy: false, connectTimeout: 60000 };
    const open = (options) => require("redis").createClient({ socket, ...options }).on("error", fail).connect();`;

const NODE_REDIS_TOUR = `
    show("the connection's name", await client.clientGetName());
    show("a string", [await client.set("k", "é"), await client.get("k"), await client.get("none")]);
    show("a refused SET", await client.set("k", "x", { condition: "NX" }));
    await client.hSet("h", { a: 1 });
    show("a hash", [await client.hGetAll("h"), await client.hGetAll("none")]);
    await client.zAdd("z", [{ score: 1.5, value: "a" }, { score: Infinity, value: "b" }]);
    show("scores", (await client.zRangeWithScores("z", 0, -1)).map(({ value, score }) => value + score));
    await client.xAdd("s", "1-1", { f: "v" });
    show("a stream", await client.xRead({ key: "s", id: "0" }));
    show("a transaction", await client.multi().incr("n").sAdd("set", "m").sMembers("set").exec());
    show("an error", await code(client.incr("h")));
    const keys = new Set();
    for await (const page of client.scanIterator({ COUNT: 2 })) page.forEach((key) => keys.add(key));
    show("a scan", [...keys].sort());
    const other = await client.duplicate().on("error", fail).connect();
    await client.watch("n");
    await other.incr("n");
    show("a watched key", await client.multi().incr("n").exec().catch((error) => error.constructor.name));
    const message = new Promise((got) => other.subscribe("news", got).then(() => client.publish("news", "hi")).catch(fail));
    show("a message", await message);`;

export const IOREDIS = `
    const Redis = require("ioredis");
    const open = (options) => new Redis({ host, port, retryStrategy: null, connectTimeout: 60000, ...options }).on("error", fail);`;

const IOREDIS_TOUR = `
    show("the connection's name", await client.client("GETNAME"));
    await client.set("k", Buffer.from([0, 255, 13, 10]), "EX", 1000);
    show("bytes", [(await client.getBuffer("k")).toString("hex"), await client.get("none")]);
    await client.hset("h", { a: 1 });
    show("a hash", [await client.hgetall("h"), await client.hgetall("none")]);
    await client.zadd("z", 1.5, "a", 2, "b");
    show("scores", [await client.zrange("z", 0, -1, "WITHSCORES"), await client.zscore("z", "a")]);
    const results = (replies) => replies.map(([error, value]) => error?.message.split(" ")[0] ?? value);
    show("a pipeline", results(await client.pipeline().incr("n").incr("h").rpush("l", "a", "b").lpop("l", 2).exec()));
    show("a transaction", results(await client.multi().incr("n").incr("h").get("n").exec()));
    show("a scan", [...new Set((await client.scanStream({ count: 2 }).toArray()).flat())].sort());
    const other = client.duplicate().on("error", fail);
    show("a blocking pop", (await Promise.all([other.blpop("l", 0), client.rpush("l", "x")]))[0]);
    await other.psubscribe("n*");
    const [message] = await Promise.all([require("events").once(other, "pmessage"), client.publish("news", "hi")]);
    show("a message", message);`;

export const GLIDE = `
    const glide = require("@valkey/valkey-glide");
    glide.Logger.init("off");
    const patient = { addresses: [{ host, port }], requestTimeout: 60000, advancedConfiguration: { connectionTimeout: 8000 } };`;

export default [
  clientCheck(
    'node-redis-connects-and-works',
    { ...nodeRedis, tags: ['resp3'] },
    `${NODE_REDIS}
    const client = await open({ name: "app", database: 2 });${NODE_REDIS_TOUR}
    show("a command while subscribed", await other.get("k"));
    const sha = await client.scriptLoad("return {KEYS[1], redis.call([[GET]], KEYS[1])}");
    show("a script", await client.evalSha(sha, { keys: ["none"] }));
    await client.close();`,
  ),
  clientCheck(
    'node-redis-works-over-resp2',
    nodeRedis,
    `${NODE_REDIS}
    const client = await open({ name: "app", database: 2, RESP: 2 });${NODE_REDIS_TOUR}
    await client.close();`,
  ),
  clientCheck(
    'node-redis-keeps-its-cache-true',
    { ...nodeRedis, tags: ['resp3'] },
    `${NODE_REDIS}
    const [client, writer] = [await open({ clientSideCache: {} }), await open()];
    await writer.set("k", "old");
    show("two reads", [await client.get("k"), await client.get("k"), client.clientSideCache.stats().hitCount]);
    const next = (change) => Promise.all([require("events").once(client.clientSideCache, "invalidate"), change]);
    await next(writer.set("k", "new"));
    show("after a write", await client.get("k"));
    await next(writer.flushAll());
    show("after a flush", await client.get("k"));`,
  ),
  clientCheck(
    'ioredis-connects-and-works',
    { ...ioredis, tags: ['resp3'] },
    `${IOREDIS}
    const client = open({ connectionName: "app", db: 2 });${IOREDIS_TOUR}
    client.defineCommand("twice", { numberOfKeys: 1, lua: "return redis.call([[INCRBY]], KEYS[1], 2 * ARGV[1])" });
    show("a defined command", [await client.twice("t", 2), await client.twice("t", 3)]);
    await client.script("FLUSH");
    show("the same after SCRIPT FLUSH", await client.twice("t", 1));
    show("the end", await client.quit());`,
  ),
  clientCheck(
    'ioredis-works-over-resp2',
    ioredis,
    `${IOREDIS}
    const client = open({ connectionName: "app", db: 2, protocol: 2 });${IOREDIS_TOUR}
    show("the end", await client.quit());`,
  ),
  clientCheck(
    'valkey-glide-connects-and-works',
    glide,
    `${GLIDE}
    const client = await glide.GlideClient.createClient({ ...patient, clientName: "app", databaseId: 2 });
    show("the connection's name", await client.clientGetName());
    show("a string", [await client.set("k", "é"), await client.get("k"), await client.get("none")]);
    await client.hset("h", { a: "1" });
    show("a hash", [await client.hgetall("h"), await client.hexists("h", "a")]);
    await client.sadd("set", ["m"]);
    show("a set", [...(await client.smembers("set"))]);
    await client.zadd("z", { a: 1.5, b: 2 });
    show("scores", [await client.zrangeWithScores("z", { start: 0, end: -1 }), await client.zscore("z", "a")]);
    await client.xadd("s", [["f", "v"]], { id: "1-1" });
    show("a stream", await client.xread({ s: "0" }));
    show("a transaction", await client.exec(new glide.Batch(true).incr("n").incrByFloat("n", 0.5).get("n"), true));
    show("an error", await code(client.incr("h")));
    const script = new glide.Script("return {KEYS[1], redis.call([[GET]], KEYS[1])}");
    show("a script that is not loaded yet", await client.invokeScript(script, { keys: ["k"] }));
    const listener = await glide.GlideClient.createClient(patient);
    await listener.subscribe(["news"], 60000);
    await client.publish("hi", "news");
    show("a message", (await listener.getPubSubMessage()).message);`,
  ),
  clientCheck(
    'node-clients-log-in-as-a-user',
    { library: 'node-redis, ioredis and valkey-glide', runtime: 'node-clients', tags: ['resp3'] },
    `${NODE_REDIS}${GLIDE}
    await (await open()).aclSetUser("ann", ["on", ">secret", "~*", "&*", "+@all"]);
    const [ann, wrong] = [{ username: "ann", password: "secret" }, { username: "ann", password: "wrong" }];
    show("node-redis", await (await open(ann)).aclWhoAmI());
    show("node-redis with a wrong password", await code(require("redis").createClient({ socket, ...wrong }).on("error", () => {}).connect()));
    const io = (login) => new (require("ioredis"))({ host, port, retryStrategy: null, ...login }).on("error", () => {});
    show("ioredis", await io(ann).acl("WHOAMI"));
    show("ioredis with a wrong password", await code(io(wrong).acl("WHOAMI")));
    show("valkey-glide", await (await glide.GlideClient.createClient({ ...patient, credentials: ann })).customCommand(["ACL", "WHOAMI"]));`,
  ),
];
