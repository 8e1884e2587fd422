import { clientCheck } from '../../clients/driver.js';
import { IOREDIS } from './node.js';
import { REDIS_PY, redisPy } from './python.js';

export default [
  clientCheck(
    'redlock-admits-one-holder',
    { library: 'redlock', runtime: 'node-clients' },
    `${IOREDIS}
    const client = open({ protocol: 2 });
    const redlock = new (require("redlock"))([client], { retryCount: 0 }).on("clientError", fail);
    const outcome = (attempt) => attempt.then(() => "granted", (error) => error.name);
    const held = await redlock.lock(["a", "b"], 100000);
    show("a second holder", await outcome(redlock.lock("b", 100000)));
    await held.extend(900000);
    show("an extension", (await client.pttl("a")) > 800000);
    await held.unlock();
    show("the keys after a release", await client.exists("a", "b"));
    await redlock.lock("a", 100000);
    show("an extension by the old holder", await outcome(held.extend(1000000)));
    await client.pexpire("a", 30);
    Object.assign(redlock, { retryCount: -1, retryDelay: 10, retryJitter: 0 });
    show("a lock that has run out", await outcome(redlock.lock("a", 100000)));`,
  ),
  clientCheck(
    'redis-py-lock-admits-one-holder',
    redisPy,
    `${REDIS_PY}
    client = redis.Redis(**settings, protocol=2)
    first, second = client.lock("l", timeout=100), client.lock("l", timeout=100, sleep=0.01)
    show("two holders", [first.acquire(blocking=False), second.acquire(blocking=False), first.owned(), second.owned()])
    show("an extension", [first.extend(800), client.ttl("l") > 800])
    show("a renewal", [first.reacquire(), client.ttl("l") <= 100])
    client.pexpire("l", 30)
    show("a lock that has run out", second.acquire())
    try: show("a release by the old holder", first.release())
    except redis.exceptions.LockNotOwnedError: show("a release by the old holder", "LockNotOwnedError")
    second.release()
    show("after a release", second.locked())`,
  ),
  clientCheck(
    'rate-limiter-flexible-counts-and-refuses',
    { library: 'rate-limiter-flexible', runtime: 'node-clients' },
    `${IOREDIS}
    const storeClient = open({ protocol: 2 });
    const limiter = new (require("rate-limiter-flexible").RateLimiterRedis)({ storeClient, points: 3, duration: 1000 });
    const told = (verdict) => (result) => result instanceof Error ? fail(result) : [verdict, result.consumedPoints, Math.ceil(result.msBeforeNext / 100000)];
    const ask = (who) => limiter.consume(who).then(told("allowed"), told("refused"));
    show("five requests at once", await Promise.all([1, 2, 3, 4, 5].map(() => ask("ann"))));
    show("another user", await ask("bob"));
    await limiter.reward("ann", 3);
    show("after a reward", await ask("ann"));
    await limiter.block("bob", 5000);
    show("a blocked user", [await ask("bob"), (await limiter.get("bob")).remainingPoints]);
    show("a reset", [await limiter.delete("bob"), await limiter.get("bob"), await ask("bob")]);`,
  ),
];
