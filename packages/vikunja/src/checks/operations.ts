import { topic, variantsOf, type Check, type Scene, type Variant } from '@recipkg-tests/core';
import { conversations } from '../driver.js';
import { account, subscriptions, tokens, webhooks } from '../scenes/account.js';
import { boards, projects } from '../scenes/projects.js';
import { filters, search } from '../scenes/search.js';
import { shares, teams } from '../scenes/sharing.js';
import { attachments, comments } from '../scenes/task-content.js';
import { labels, links } from '../scenes/task-links.js';
import { tasks } from '../scenes/tasks.js';

/** By topic. */
export const SCENES = {
  projects,
  boards,
  tasks,
  search,
  filters,
  labels,
  'task-links': links,
  comments,
  attachments,
  shares,
  teams,
  accounts: account,
  tokens,
  webhooks,
  subscriptions,
};

/** Reads that only show a change meet no new error. */
function forErrors(scene: Scene): Scene {
  return { ...scene, operations: scene.operations.map((operation) => ({ ...operation, readBack: [] })) };
}

function checksOf(scene: Scene): Check[] {
  const variants = (id: string, kinds: Variant[]): Check =>
    conversations(id, ({ surface }) => [variantsOf(scene, surface, kinds)]);
  return [
    variants('every-option-has-its-effect-and-so-has-a-repeat', ['options', 'again']),
    variants('each-role-may-do-what-upstream-allows', ['roles']),
    variants('absent-things-and-malformed-bodies-are-answered-as-upstream', ['absent', 'malformed']),
    conversations(
      'errors-are-worded-as-upstream',
      ({ surface }) => [variantsOf(forErrors(scene), surface, ['options', 'again', 'absent'])],
      { wording: true },
    ),
  ];
}

export default Object.entries(SCENES).flatMap(([name, scene]) => topic(name, checksOf(scene)));
