import { check, expectEqual, expectFields, expectShape, placeFiles, topic, z } from '@recipkg-tests/core';
import { observationSchema, ofKind, textOf } from '../events.js';
import { expectText } from '../expect-text.js';
import { expectFile, makeFolder, pathIn } from '../files.js';
import { calls, lastRequest, toolResults } from '../model.js';
import type { Conversation } from '../python/conversation.js';
import { git, listed, openProject, projectSkills, skillFile } from '../python/skill-project.js';

const WITH_GIT = { needs: ['sdk', 'git'] };
const DESCRIPTIONS = ['About tides in the project', 'About knots in the project', 'About stars as given'];

const invokes = (name: string): ReturnType<typeof calls> => calls('invoke_skill', { name });
const invocationSchema = z.object({ observation: observationSchema, invoked_skills: z.array(z.string()) });

function invokeDirectly({ remote }: Conversation, name: string): Promise<z.infer<typeof invocationSchema>> {
  return remote.call('call_tool', { tool: 'invoke_skill', arguments: { name } }, invocationSchema);
}

function names({ state }: Conversation): string[] {
  return state.skills.map(({ name }) => name).sort();
}

/** Runs a conversation whose model makes one call that must be refused. Gives the refusal's text. */
async function refusal(conversation: Conversation): Promise<string> {
  const { events, invoked_skills: invoked } = await conversation.runTo('finished');
  const observations = ofKind(events, 'ObservationEvent').map(({ observation }) => observation);
  expectFields(observations, [{ is_error: true }], 'the observations');
  expectEqual(invoked, [], 'invoked_skills');
  const text = textOf(observations[0]);
  expectText(toolResults(lastRequest(conversation.model, 2)).join(), { has: [text] }, 'the result sent to the model');
  return text;
}

export default topic(
  'sdk-skills',
  [
    check('agents-folder-beats-openhands-folder', async (context) => {
      placeFiles(context, {
        '.agents/skills/knots/SKILL.md': skillFile('knots', 'current'),
        '.openhands/skills/knots/SKILL.md': skillFile('knots', 'legacy'),
        '.openhands/skills/sails/SKILL.md': skillFile('sails', 'legacy'),
      });
      expectEqual(await projectSkills(context, '.'), ['knots: current', 'sails: legacy'], 'the skills');
    }),
    check(
      'the-working-directory-beats-the-git-root',
      async (context) => {
        placeFiles(context, {
          '.agents/skills/knots/SKILL.md': skillFile('knots', 'root'),
          '.agents/skills/sails/SKILL.md': skillFile('sails', 'root'),
          'deck/.agents/skills/knots/SKILL.md': skillFile('knots', 'deck'),
        });
        await git(context, '.', 'init');
        expectEqual(await projectSkills(context, 'deck'), ['knots: deck', 'sails: root'], 'the skills');
      },
      WITH_GIT,
    ),
    check(
      'a-submodule-skill-is-found-from-a-subdirectory',
      async (context) => {
        placeFiles(context, { 'library/SKILL.md': skillFile('charts', 'shared') });
        await git(context, 'library', 'init');
        await git(context, 'library', 'add', '.');
        await git(context, 'library', 'commit', '--message', 'Add the skill');
        makeFolder(context, 'ship/deck/aft');
        await git(context, 'ship', 'init');
        await git(context, 'ship', 'submodule', 'add', pathIn(context, 'library'), '.agents/skills/charts');
        expectEqual(await projectSkills(context, 'ship/deck/aft'), ['charts: shared'], 'the skills');
      },
      WITH_GIT,
    ),
    check('a-project-skill-replaces-an-explicit-one', async (context) => {
      const { skills } = (await openProject(context)).state;
      const given = listed(skills.filter(({ name }) => name === 'knots' || name === 'stars'));
      expectEqual(given, ['knots: BODY-OF-KNOTS', 'stars: EXPLICIT-BODY-OF-stars'], 'the skills');
    }),
    check('the-system-prompt-lists-skills-without-bodies', async (context) => {
      const [prompt] = (await openProject(context)).state.events;
      const schema = z.object({ dynamic_context: z.object({ text: z.string() }) });
      const { text } = expectShape(prompt, schema, 'the system prompt event').dynamic_context;
      const has = ['RULE-OF-THE-HOUSE', 'invoke_skill', ...DESCRIPTIONS];
      expectText(text, { has, lacks: ['BODY-OF', 'About knots as given', 'SKILL.md'] }, 'the dynamic context');
    }),
    check('invoking-gives-the-body-its-output-and-its-place', async (context) => {
      const { observation, invoked_skills: invoked } = await invokeDirectly(await openProject(context), 'tides');
      expectEqual([observation.is_error, invoked], [false, ['tides']], 'is_error and invoked_skills');
      const has = ['BODY-OF-TIDES', 'Now: tide 42', '.agents/skills/tides'];
      expectText(textOf(observation), { has }, 'the result');
    }),
    check('inline-commands-run-only-on-invocation', async (context) => {
      const conversation = await openProject(context);
      await conversation.runTo('finished');
      expectFile(context, 'runs.txt', undefined);
      await invokeDirectly(conversation, 'tides');
      expectFile(context, 'runs.txt', 'ran\n');
    }),
    check('fenced-commands-and-bundled-scripts-never-run', async (context) => {
      const { observation } = await invokeDirectly(await openProject(context), 'tides');
      expectText(textOf(observation), { has: ['```\n!`touch fenced.txt`\n```'] }, 'the result');
      expectFile(context, 'fenced.txt', undefined);
      expectFile(context, 'bundled.txt', undefined);
    }),
    check('disabled-skills-are-dropped', async (context) => {
      const conversation = await openProject(context, { disabled_skills: ['knots', 'stars'] });
      expectEqual(names(conversation), ['agents', 'tides', 'vault'], 'the skills');
    }),
    check('only-explicit-skills-load-without-the-flag', async (context) => {
      const { skills } = (await openProject(context, { load_project_skills: false })).state;
      expectEqual(listed(skills), ['knots: EXPLICIT-BODY-OF-knots', 'stars: EXPLICIT-BODY-OF-stars'], 'the skills');
    }),
    check('the-model-sees-descriptions-and-no-hidden-skill', async (context) => {
      const conversation = await openProject(context);
      await conversation.runTo('finished');
      const { tools, text, body } = lastRequest(conversation.model, 1);
      expectText(tools.join(' '), { has: ['invoke_skill'] }, 'the tools on offer');
      expectText(text, { has: DESCRIPTIONS }, 'the messages to the model');
      expectText(JSON.stringify(body), { lacks: ['BODY-OF', 'About vault', '>vault<'] }, 'the model request');
    }),
    check('each-invocation-by-the-model-runs-the-command', async (context) => {
      const conversation = await openProject(context, {}, invokes('tides'), invokes('tides'));
      expectEqual((await conversation.runTo('finished')).invoked_skills, ['tides'], 'invoked_skills');
      const rendered = /BODY-OF-TIDES\nNow: tide 42/;
      expectFields(toolResults(lastRequest(conversation.model, 3)), [rendered, rendered], 'the results sent');
      expectFile(context, 'runs.txt', 'ran\nran\n');
    }),
    check('an-unknown-skill-is-refused-with-the-known-names', async (context) => {
      const text = await refusal(await openProject(context, {}, invokes('anchors')));
      expectText(text, { has: ['anchors', 'knots', 'stars', 'tides'], lacks: ['vault'] }, 'the refusal');
    }),
    check('unknown-and-hidden-skills-give-errors', async (context) => {
      for (const name of ['anchors', 'vault']) await refusal(await openProject(context, {}, invokes(name)));
    }),
    check('a-hidden-skill-cannot-be-invoked', async (context) => {
      const text = await refusal(await openProject(context, {}, invokes('vault')));
      expectText(text, { has: ['vault'], lacks: ['BODY-OF'] }, 'the refusal');
    }),
    check(
      'refusals-say-unknown-or-not-directly-invocable',
      async (context) => {
        const conversation = await openProject(context, {}, ...['tides', 'tides', 'anchors', 'vault'].map(invokes));
        await conversation.runTo('finished');
        const results = toolResults(lastRequest(conversation.model, 5)).slice(2);
        expectFields(results, [/Unknown skill/, /cannot be invoked directly/], 'the refusals');
      },
      { tags: ['wording'] },
    ),
    check(
      'the-tool-claims-to-be-read-only-and-idempotent',
      async (context) => {
        const { remote } = await openProject(context);
        const annotations = await remote.call('tool_annotations', { tool: 'invoke_skill' }, z.unknown());
        expectFields(annotations, { readOnlyHint: true, idempotentHint: true }, 'the annotations');
      },
      { tags: ['quirk'] },
    ),
  ],
  { needs: ['sdk'] },
);
