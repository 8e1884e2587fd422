// What a pasted repro starts: node bin.js PORT RULES. It prints what it is asked, and what it answers.
import { z } from '@recipkg-tests/core';
import { rulesSchema, scriptOf } from './rules.js';
import { startFakeModel } from './server.js';

try {
  const [port, rules = '[]'] = process.argv.slice(2);
  const follow = scriptOf(rulesSchema.parse(JSON.parse(rules)));
  await startFakeModel(
    { defer: () => undefined },
    {
      port: z.coerce.number().int().parse(port),
      async script(request, uniqueText) {
        const { number, model, apiKey, tools, messages } = request;
        console.log(`model request ${number}: ${JSON.stringify({ model, apiKey, tools })}`);
        for (const message of messages) console.log(`  ${JSON.stringify(message)}`);
        const reply = await follow(request, uniqueText);
        console.log(`model reply ${number}: ${JSON.stringify(reply)}`);
        return reply;
      },
    },
  );
} catch (error) {
  console.error(`The fake model takes a free port and a JSON list of rules. ${String(error)}`);
  process.exitCode = 2;
}
