import { HttpClient, placeFiles, shellJoin, type Scope } from '@recipkg-tests/core';
import type { Reply } from '@recipkg-tests/fake-model';
import { pathIn } from '../files.js';
import { startModel } from '../model.js';
import { Conversation, skillsSchema } from './conversation.js';
import { sdkDriver } from './driver.js';

export function skillFile(name: string, body: string, frontMatter = ''): string {
  return `---\nname: ${name}\ndescription: About ${name} in the project\n${frontMatter}---\n${body}\n`;
}

export async function git(scope: Scope, folder: string, ...args: string[]): Promise<void> {
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'protocol.file.allow=always'];
  const command = ['-C', pathIn(scope, folder), ...settings.flatMap((setting) => ['-c', setting]), ...args];
  const result = await scope.launch(command, {
    program: scope.program('git'),
    workspace: scope.workspace,
    env: { GIT_CONFIG_NOSYSTEM: '1' },
  });
  // Git is a helper: its failure says nothing about the candidate.
  if (result.status !== 0) throw new Error(`git ${args.join(' ')} failed: ${result.stderr.toString()}`);
}

/** Each skill as "name: content", sorted. */
export function listed(skills: { name: string; content: string }[]): string[] {
  return skills.map(({ name, content }) => `${name}: ${content.trim()}`).sort();
}

export async function projectSkills(scope: Scope, folder: string): Promise<string[]> {
  const http = new HttpClient(scope, await scope.use(sdkDriver));
  const reply = await http.post('/project_skills', { directory: pathIn(scope, folder) });
  return listed(reply.expect(200).json(skillsSchema));
}

/** The inline command's output, "tide 42", is not in its source. Each run of it adds a line to runs.txt. */
const TIDES = [
  'BODY-OF-TIDES',
  'Now: !`echo ran >> runs.txt; echo tide $((6 * 7))`',
  '```',
  '!`touch fenced.txt`',
  '```',
  'See scripts/measure.sh.',
].join('\n');

const explicit = (name: string): object => ({
  name,
  content: `EXPLICIT-BODY-OF-${name}`,
  description: `About ${name} as given`,
  is_agentskills_format: true,
});

/**
 * A project with the skills `tides`, `knots` and the hidden `vault`, and an agent that is also given a `knots` and a
 * `stars` of its own. It has been sent a message, which is when the project's skills load.
 */
export async function openProject(scope: Scope, context: object = {}, ...replies: Reply[]): Promise<Conversation> {
  const script = '.agents/skills/tides/scripts/measure.sh';
  placeFiles(scope, {
    'AGENTS.md': 'RULE-OF-THE-HOUSE\n',
    '.agents/skills/tides/SKILL.md': skillFile('tides', TIDES),
    '.agents/skills/knots/SKILL.md': skillFile('knots', 'BODY-OF-KNOTS'),
    '.agents/skills/vault/SKILL.md': skillFile('vault', 'BODY-OF-VAULT', 'disable-model-invocation: true\n'),
  });
  placeFiles(scope, {
    [script]: { content: `#!/bin/sh\ntouch ${shellJoin([pathIn(scope, 'bundled.txt')])}\n`, mode: 0o755 },
  });
  const conversation = await Conversation.open(scope, await startModel(scope, ...replies), {
    context: { skills: [explicit('knots'), explicit('stars')], load_project_skills: true, ...context },
  });
  await conversation.send('What can you do?');
  return conversation;
}
