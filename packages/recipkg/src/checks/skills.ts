import { expectEqual, topic, type Files } from '@recipkg-tests/core';
import { scenario, scenarios, type Bench } from '../bench.js';
import { folder, manifest, skill, under, type Documents } from '../sample-recipe.js';

const BUILT_IN = ['migrate-to-recipkg', 'rewrite-to-recipkg', 'test-feedback'];
const SYNC = ['skills', 'sync', '--dest', 'agent'];

const filesOf = (name: string, body?: string): Documents => ({
  'SKILL.md': skill(name, body),
  'notes/MORE.md': `More on ${name}.\n`,
});
const synced = (name: string): Documents => under(`agent/${name}`, filesOf(name));

async function installSkill(bench: Bench, name: string): Promise<void> {
  const fields = { kind: 'skill', entry: 'SKILL.md' };
  bench.write(under(name, { 'RECIPE.md': manifest(name, { fields }), ...filesOf(name) }));
  await bench.succeed('install', name);
}

/** Installs a piece of software that carries a skill. */
async function installCarrier(bench: Bench, carrier: string, name: string, body?: string): Promise<void> {
  bench.write(folder(carrier, { documents: under(`skills/${name}`, filesOf(name, body)) }));
  await bench.succeed('install', carrier);
}

/** Those of `names` that `skills list` prints, in its order. It may say more of each. */
async function listed(bench: Bench, names: string[]): Promise<string[]> {
  const words = (await bench.succeed('skills', 'list')).split(/[^\w-]+/);
  return [...new Set(words.filter((word) => names.includes(word)))];
}

export default topic('skills', [
  scenario('list-has-the-built-in-ones-and-then-the-installed-ones', async (bench) => {
    const all = ['knots', ...BUILT_IN, 'weaving'];
    expectEqual(await listed(bench, all), BUILT_IN, 'the skills at first');
    await installSkill(bench, 'weaving');
    await installCarrier(bench, 'app', 'knots');
    expectEqual(await listed(bench, all), all, 'the skills after both installs');
  }),

  scenario('sync-writes-each-skill-without-its-container', async (bench) => {
    await installSkill(bench, 'weaving');
    await installCarrier(bench, 'app', 'knots');
    await bench.succeed(...SYNC);
    bench.expectTexts({ ...synced('weaving'), ...synced('knots') });
    for (const name of BUILT_IN) bench.read(`agent/${name}/SKILL.md`);
    for (const file of ['RECIPE.md', 'LOCK.md']) bench.expectAbsent(`agent/weaving/${file}`);
  }),

  scenario('sync-repeats-and-takes-away-only-a-removed-skill', async (bench) => {
    const foreign = { 'agent/mine/SKILL.md': skill('mine') };
    bench.write(foreign);
    for (const name of ['knots', 'weaving']) await installSkill(bench, name);
    await bench.succeed(...SYNC);
    await bench.succeed(...SYNC);
    bench.expectTexts({ ...synced('knots'), ...synced('weaving') });
    await bench.succeed('remove', 'knots@1.0.0');
    await bench.succeed(...SYNC);
    for (const path of Object.keys(synced('knots'))) bench.expectAbsent(path);
    bench.expectTexts({ ...synced('weaving'), ...foreign });
  }),

  scenarios<Documents>(
    'a-users-change-stops-the-whole-sync',
    {
      'an edited file': { 'agent/weaving/SKILL.md': skill('weaving', 'My own steps.') },
      'an added file': { 'agent/weaving/MINE.md': 'Mine.\n' },
      'a folder with the name of a new skill': { 'agent/whittling/SKILL.md': skill('whittling', 'My own steps.') },
    },
    async (bench, change) => {
      await installSkill(bench, 'weaving');
      await bench.succeed(...SYNC);
      // One comes before the changed skill by name, and one after it.
      for (const name of ['braiding', 'whittling']) await installSkill(bench, name);
      bench.write(change);
      await bench.refuse(...SYNC);
      bench.expectTexts({ ...synced('weaving'), ...change });
      bench.expectAbsent('agent/braiding/SKILL.md');
    },
  ),

  scenario('equal-skills-merge-and-different-ones-conflict', async (bench) => {
    await installSkill(bench, 'knots');
    await installCarrier(bench, 'app', 'knots');
    await bench.succeed(...SYNC);
    await installCarrier(bench, 'other', 'knots', 'Other steps.');
    await bench.refuse(...SYNC);
    bench.expectTexts(synced('knots'));
  }),

  scenarios<[path: string, link: Files[string]]>(
    'a-link-is-refused',
    {
      'in the destination': ['agent/knots', { symlink: '../elsewhere' }],
      'in the store': ['store/packages/knots/1.0.0/SKILL.md', { symlink: '../../../../elsewhere/SKILL.md' }],
    },
    async (bench, [path, link]) => {
      await installSkill(bench, 'knots');
      await bench.succeed(...SYNC);
      bench.remove(path);
      bench.write({ ...under('elsewhere', filesOf('knots')), [path]: link });
      await bench.refuse(...SYNC);
    },
  ),
]);
