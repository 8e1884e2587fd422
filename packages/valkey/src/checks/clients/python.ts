import { clientCheck, type ClientOptions } from '../../clients/driver.js';

export const redisPy: ClientOptions = { library: 'redis-py', runtime: 'redis-py' };

/** It may not retry, which would only turn a failure into a hang. */
export const REDIS_PY = `
    once = redis.retry.Retry(redis.backoff.NoBackoff(), 0)
    settings = dict(host=host, port=port, decode_responses=True, retry=once, socket_timeout=60, socket_connect_timeout=60)`;

const TOUR = `
    show("the connection's name", client.client_getname())
    show("a string", [client.set("k", "é", ex=1000), client.get("k"), client.get("none"), client.set("k", "x", nx=True)])
    client.hset("h", mapping={"a": 1})
    show("a hash", [client.hgetall("h"), client.hincrbyfloat("h", "a", 0.5), client.hexists("h", "b")])
    client.zadd("z", {"a": 1.5, "b": float("inf")})
    show("scores", [client.zrange("z", 0, -1, withscores=True), client.zpopmin("z")])
    client.xadd("s", {"f": "v"}, id="1-1")
    client.xgroup_create("s", "g", id="0")
    show("a stream", [client.xreadgroup("g", "ann", {"s": ">"}), client.xpending("s", "g")])
    replies = client.pipeline().incr("n").incr("h").sadd("set", "m").smembers("set").execute(raise_on_error=False)
    show("a transaction", [type(one).__name__ if isinstance(one, Exception) else one for one in replies])
    show("a scan", sorted(set(client.scan_iter(count=2))))
    show("the keys that INFO counts", client.info("keyspace")["db2"]["keys"])
    with client.pipeline() as watching:
        watching.watch("n")
        client.incr("n")
        watching.multi()
        try: show("a watched key", watching.incr("n").execute())
        except redis.WatchError: show("a watched key", "WatchError")
    listener = client.pubsub()
    listener.subscribe("news")
    show("a subscription", listener.get_message(timeout=60))
    client.publish("news", "hi")
    show("a message", listener.get_message(timeout=60))`;

export default [
  clientCheck(
    'redis-py-connects-and-works',
    { ...redisPy, tags: ['resp3'] },
    `${REDIS_PY}
    client = redis.Redis(**settings, client_name="app", db=2)${TOUR}
    script = client.register_script("return {KEYS[1], redis.call([[GET]], KEYS[1])}")
    show("a script that is not loaded yet", script(keys=["none"]))`,
  ),
  clientCheck(
    'redis-py-works-over-resp2',
    redisPy,
    `${REDIS_PY}
    client = redis.Redis(**settings, client_name="app", db=2, protocol=2)${TOUR}`,
  ),
];
