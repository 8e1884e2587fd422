import { clientCheck, type ClientOptions } from '../../clients/driver.js';
import { IOREDIS } from './node.js';

const bullmq: ClientOptions = { library: 'BullMQ', runtime: 'node-clients' };

const BULLMQ = `${IOREDIS}
    const { FlowProducer, Queue, QueueEvents, Worker } = require("bullmq");
    const connection = open({ maxRetriesPerRequest: null, protocol: 2 });
    const queue = new Queue("q", { connection }).on("error", fail);
    const events = new QueueEvents("q", { connection, lastEventId: "0" }).on("error", fail);
    const work = (handle) => new Worker("q", handle, { connection }).on("error", fail);`;

export default [
  clientCheck(
    'bullmq-completes-a-job',
    bullmq,
    `${BULLMQ}
    const job = await queue.add("sum", { terms: [2, 3.5], note: "é" });
    show("a new job", [job.id, await job.getState()]);
    const worker = work(async (taken) => {
      await taken.updateProgress(50);
      await taken.log("half way");
      return taken.data.terms[0] + taken.data.terms[1];
    });
    show("its result", await job.waitUntilFinished(events));
    const stored = await queue.getJob(job.id);
    show("what is stored", [stored.data, stored.returnvalue, stored.progress, await stored.getState()]);
    show("its log", await queue.getJobLogs(job.id));
    show("a job for a waiting worker", await (await queue.add("sum", { terms: [1, 1] })).waitUntilFinished(events));
    show("the counts", await queue.getJobCounts("waiting", "active", "completed", "failed"));
    await worker.close();
    await queue.obliterate();
    show("the jobs that are left", await connection.exists("bull:q:1", "bull:q:2", "bull:q:completed"));`,
  ),
  clientCheck(
    'bullmq-orders-retries-and-delays-jobs',
    bullmq,
    `${BULLMQ}
    const first = await queue.addBulk([["low", 9], ["high", 1], ["middle", 5]].map(([name, priority]) => ({ name, opts: { priority } })));
    const later = await queue.add("later", {}, { delay: 3600000, jobId: "once" });
    await queue.add("twin", {}, { jobId: "once" });
    const seen = [];
    work(async (job) => {
      seen.push(job.name);
      if (job.name === "doomed" || (job.name === "shaky" && job.attemptsMade === 0)) throw new Error("no luck");
      return job.name === "parent" ? Object.values(await job.getChildrenValues()).sort() : job.name;
    });
    const end = (job) => job.waitUntilFinished(events).catch((error) => "failed with " + error.message);
    await Promise.all(first.map(end));
    show("the order by priority", seen.splice(0));
    show("a delayed job", [await later.getState(), await later.promote().then(() => end(later)), seen.splice(0)]);
    show("a retry", [await end(await queue.add("shaky", {}, { attempts: 2, backoff: 20 })), seen.splice(0)]);
    show("a failure", [await end(await queue.add("doomed", {}, { attempts: 2 })), seen.splice(0)]);
    const children = ["a", "b"].map((name) => ({ name, queueName: "q" }));
    const flow = await new FlowProducer({ connection }).add({ name: "parent", queueName: "q", children });
    show("a parent and its children", await end(flow.job));
    show("the counts", await queue.getJobCounts("prioritized", "delayed", "completed", "failed"));`,
  ),
];
