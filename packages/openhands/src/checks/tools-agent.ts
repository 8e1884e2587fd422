import {
  check,
  eventually,
  expectEqual,
  expectFields,
  placeFiles,
  readOutput,
  shellQuote,
  topic,
} from '@recipkg-tests/core';
import { outline } from '../events.js';
import { expectFile, pathIn } from '../files.js';
import { calls, lastRequest, startModel, toolResults } from '../model.js';
import { Conversation } from '../python/conversation.js';
import { expectOnlyLoopback, toolsDriver } from '../python/driver.js';

export default topic(
  'tools-agent',
  [
    check('the-model-creates-a-file-and-reads-it-back', async (context) => {
      const model = await startModel(
        context,
        calls('file_editor', { command: 'create', path: pathIn(context, 'log.txt'), file_text: 'fair winds\n' }),
        calls('terminal', { command: 'cat log.txt' }),
      );
      // Upstream gives Bash one second to start, and misreads it after that. This one tells us when it is up.
      const prompted = shellQuote(`: > ${shellQuote(pathIn(context, 'prompted'))}`);
      const bash = `#!/bin/sh\nPROMPT_COMMAND=${prompted} exec ${shellQuote(context.program('bash').path)} "$@"\n`;
      placeFiles(context, { 'bin/bash': { content: bash, mode: 0o755 } });
      const terminal = { terminal_type: 'subprocess', shell_path: pathIn(context, 'bin/bash') };
      const tools = [{ name: 'file_editor' }, { name: 'terminal', params: terminal }];
      const conversation = await Conversation.open(context, model, { driver: toolsDriver, tools });
      await conversation.send('Write the log and read it');
      await eventually(context, 'a prompt from the shell', () => readOutput(context.workspace, 'prompted'));
      const events = (await conversation.runTo('finished')).events.slice(2);
      const steps = tools.flatMap(({ name }) => [
        `ActionEvent from agent: ${name}`,
        `ObservationEvent from environment: ${name}`,
      ]);
      expectEqual(outline(events), [...steps, 'MessageEvent from agent'], 'the events after the question');
      const observations = events.flatMap(({ observation }) => observation ?? []);
      expectFields(observations, [{ is_error: false }, { is_error: false, exit_code: 0 }], 'the observations');
      expectFields(toolResults(lastRequest(model, 3)), [/log\.txt/, /fair winds/], 'the results sent to the model');
      expectFile(context, 'log.txt', 'fair winds\n');
      await expectOnlyLoopback(context, toolsDriver);
    }),
  ],
  { needs: ['tools', 'bash'] },
);
