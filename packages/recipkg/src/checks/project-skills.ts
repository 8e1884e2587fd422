import { expectEqual, expectThat, readOutput, topic } from '@recipkg-tests/core';
import { scenario, scenarios, type Bench } from '../bench.js';
import { commit, git, provideGit } from '../fixtures/local-git.js';
import { skill, type Documents } from '../sample-recipe.js';

const PLACE = '.agents/skills/knots';
const ENTRY = `project/${PLACE}/SKILL.md`;
const [OLDER, NEWER] = [skill('knots', 'Older steps.'), skill('knots', 'Newer steps.')];

/** Makes a project, and a repository of the skill with two commits, which it gives. */
async function prepare(bench: Bench, projectFiles: Documents = {}): Promise<[older: string, newer: string]> {
  provideGit(bench);
  await commit(bench, 'project', { 'README.md': 'Mine.\n', ...projectFiles });
  const script = { content: '#!/bin/sh\necho ran > ~/ran\n', mode: 0o755 };
  const older = await commit(bench, 'knots', { 'SKILL.md': OLDER, 'install.sh': script });
  return [older, await commit(bench, 'knots', { 'SKILL.md': NEWER })];
}

const inProject = (...args: string[]): string[] => ['skills', 'project', ...args, '--project', 'project'];
const add = (bench: Bench, rev: string, name = 'knots'): string[] =>
  inProject('add', bench.path('knots'), '--name', name, '--rev', rev);
const update = (rev: string): string[] => inProject('update', 'knots', '--rev', rev);

async function expectPinned(bench: Bench, rev: string): Promise<void> {
  const staged = await git(bench, '-C', 'project', 'ls-files', '--stage', PLACE);
  expectEqual(staged, `160000 ${rev} 0\t${PLACE}`, "the skill's entry in the index");
}

export default topic('project-skills', [
  scenario('a-skill-is-added-listed-and-updated-as-a-submodule', async (bench) => {
    const [older, newer] = await prepare(bench);
    await bench.succeed(...add(bench, older));
    await expectPinned(bench, older);
    bench.expectTexts({ [ENTRY]: OLDER });
    bench.read(`project/${PLACE}/install.sh`);
    const listed = await bench.succeed(...inProject('list'));
    for (const part of [bench.path('knots'), older]) expectThat(listed.includes(part), `a list with ${part}`, listed);
    await commit(bench, 'project');
    await bench.succeed(...update(newer));
    await expectPinned(bench, newer);
    bench.expectTexts({ [ENTRY]: NEWER });
    expectThat(readOutput(bench.workspace, '~/ran') === undefined, "no run of the skill's script", 'it wrote ~/ran');
  }),

  scenario('a-pin-needs-no-default-branch-and-survives-a-clone', async (bench) => {
    const [older] = await prepare(bench);
    await git(bench, '-C', 'knots', 'symbolic-ref', 'HEAD', 'refs/heads/absent');
    await bench.succeed(...add(bench, older));
    await commit(bench, 'project');
    await git(bench, '-c', 'protocol.file.allow=always', 'clone', '-q', '--recurse-submodules', 'project', 'copy');
    bench.expectTexts({ [`copy/${PLACE}/SKILL.md`]: OLDER });
  }),

  scenarios<{ files?: Documents; rev?: string; name?: string }>(
    'a-refused-add-leaves-the-project-alone',
    {
      'an unknown commit': { rev: '1234567890'.repeat(4) },
      'another name': { name: 'weaving' },
      'a path in use': { files: { [`${PLACE}/SKILL.md`]: skill('knots', 'My own steps.') } },
      'an ignored path': { files: { '.gitignore': '.agents/\n' } },
    },
    async (bench, { files, rev, name }) => {
      const [older] = await prepare(bench, files);
      await bench.succeed(...inProject('list'));
      await bench.refuse(...add(bench, rev ?? older, name));
      const changes = await git(bench, '-C', 'project', 'status', '--porcelain', '--ignored');
      expectEqual(changes, '', 'the changes in the project');
    },
  ),

  scenarios<Documents>(
    'an-update-keeps-local-changes',
    {
      'an edited file': { [`project/${PLACE}/install.sh`]: 'Mine.\n' },
      'an unknown file': { [`project/${PLACE}/MINE.md`]: 'Mine.\n' },
    },
    async (bench, change) => {
      const [older, newer] = await prepare(bench);
      await bench.succeed(...add(bench, older));
      await commit(bench, 'project');
      bench.write(change);
      await bench.refuse(...update(newer));
      bench.expectTexts({ [ENTRY]: OLDER, ...change });
      await expectPinned(bench, older);
    },
  ),
]);
