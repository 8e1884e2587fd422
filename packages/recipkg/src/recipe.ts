import type { Recipe, RecipeItem } from '@recipkg-tests/core';

const BUILT_IN_PROMPTS = 'prompts/each-built-in-prompt-is-made-offline-with-every-level';
const THREE_LEVELS = 'archives/three-levels-nest-and-need-no-source-afterwards';
const SKILL_LIST = 'skills/list-has-the-built-in-ones-and-then-the-installed-ones';
const STOPPED_SYNC = 'skills/a-users-change-stops-the-whole-sync';

const within = (topic: string, ...claims: string[]): string[] => claims.map((claim) => `${topic}/${claim}`);

/** The file numbers its items within sections A to G. The last three have no numbers there. */
const ITEMS: [item: string, about: string, checks: string[], reason?: string][] = [
  [
    'A1',
    'Help, version and usage',
    within('recipes', 'version-names-the-program', 'help-succeeds-and-bad-usage-is-refused'),
  ],
  ['A2', 'Built-in templates and skills', [BUILT_IN_PROMPTS, SKILL_LIST]],
  [
    'A3',
    'No model is needed',
    [BUILT_IN_PROMPTS],
    'A request that ignores the proxy variables, and whose failure is ignored, cannot be seen.',
  ],
  ['B1', 'The target of extract', ['prompts/extract-neither-reads-nor-fetches-its-target']],
  ['B2', 'The opening and the context', [BUILT_IN_PROMPTS, 'prompts/a-prompt-opens-with-a-title-and-its-action']],
  ['B3', 'Synonyms', ['prompts/a-synonym-gives-the-standard-action']],
  ['B4', 'The arguments of add', ['prompts/add-prints-its-arguments-and-changes-nothing']],
  ['B5', 'Placeholders', within('prompts', 'a-template-may-use-each-placeholder', 'placeholders-are-filled-once')],
  ['B6', 'Unfit templates', within('prompts', 'an-unfit-template-is-refused', 'a-template-is-utf-8-markdown')],
  ['B7', 'An output file', ['prompts/output-goes-to-a-new-file-only']],
  [
    'C1',
    'Skeletons',
    within('recipes', 'init-makes-a-recipe-that-passes-check', 'init-makes-a-skill-with-its-front-matter'),
  ],
  [
    'C2',
    'Invalid recipes',
    within(
      'recipes',
      'init-refuses-a-folder-in-use',
      'init-refuses-an-invalid-name',
      'a-name-is-a-lower-case-slug',
      'a-version-is-strict-semver',
      'a-recipe-without-its-entry-is-refused',
      'a-manifest-is-one-valid-toml-block',
      'an-unknown-kind-is-refused',
    ),
  ],
  ['C3', 'Three levels in a prompt', [BUILT_IN_PROMPTS]],
  [
    'C4',
    'Missing dependencies and cycles',
    within(
      'dependencies',
      'a-missing-dependency-is-refused',
      'a-cycle-is-refused',
      'no-prompt-leaves-out-a-broken-dependency',
    ),
  ],
  ['C5', 'Source is no recipe', ['dependencies/a-folder-without-a-manifest-is-no-dependency']],
  ['D1', 'The layout of an archive', [THREE_LEVELS]],
  ['D2', 'An archive stands alone', [THREE_LEVELS]],
  [
    'D3',
    'Repeatable packing',
    ['pins/packing-twice-gives-the-same-bytes', 'git/repacking-offline-keeps-the-revisions-and-the-bytes'],
  ],
  [
    'D4',
    'The lock',
    within(
      'pins',
      'the-lock-has-the-digest-of-every-file',
      'a-changed-file-is-refused',
      'an-added-file-is-refused',
      'a-removed-file-is-refused',
    ),
  ],
  ['D5', 'Unsafe members', ['tampering/each-kind-of-member-that-the-protocol-forbids-is-refused']],
  [
    'D6',
    'Outputs that are in the way',
    within('archives', 'pack-does-not-overwrite', 'unpack-refuses-a-folder-in-use', 'pack-refuses-an-unfit-output'),
  ],
  [
    'D7',
    "Packing Recipkg's own recipe",
    ['pins/build-prints-every-document-and-revision-offline'],
    'The recipe itself has no known licence and is not shipped here, so a generated one with a nested `quality` stands in.',
  ],
  [
    'E1',
    'No silent fetching',
    ['git/check-and-build-do-not-fetch', 'downloads/check-and-build-point-to-pack-or-install-and-fetch-nothing'],
  ],
  [
    'E2',
    'Remote sources',
    [
      'downloads/an-https-archive-is-fetched-and-then-needed-no-more',
      'git/install-fetches-so-that-build-works-offline',
      'pins/the-archive-passes-check-offline',
    ],
  ],
  [
    'E3',
    'Unfit remote sources',
    [
      'downloads/plain-http-is-refused',
      ...within(
        'git',
        'a-url-must-be-plain-https',
        'rev-must-be-a-whole-existing-commit',
        'subdir-must-lead-straight-to-a-valid-recipe',
        'a-relative-dependency-may-not-leave-the-checkout',
      ),
    ],
  ],
  [
    'E4',
    'Failed installs, and hooks',
    [
      'tampering/install-refuses-a-changed-archive',
      ...within('git', 'an-unreachable-pin-leaves-nothing-behind', 'the-users-hooks-and-filters-do-not-run'),
    ],
  ],
  ['F1', 'The place of the store', ['store/the-store-is-chosen-by-flag-then-variable-then-default']],
  [
    'F2',
    'Listing',
    within(
      'store',
      'list-describes-the-root-package-alone',
      'a-plain-list-has-the-identity-kind-and-description',
      'a-version-is-matched-exactly',
    ),
  ],
  [
    'F3',
    'Installing again',
    within('store', 'the-same-content-installs-again', 'other-content-does-not-replace-a-version'),
  ],
  [
    'F4',
    'Two versions',
    within('pins', 'a-name-with-two-versions-is-refused', 'name-at-version-builds-that-version-offline'),
  ],
  ['F5', 'Removing', within('store', 'remove-takes-one-version-and-needs-to-know-which', 'remove-refuses-a-path')],
  ['G1', 'Listing skills', [SKILL_LIST]],
  ['G2', 'A first sync', ['skills/sync-writes-each-skill-without-its-container']],
  ['G3', 'Later syncs', ['skills/sync-repeats-and-takes-away-only-a-removed-skill']],
  ['G4', "A user's changes", [STOPPED_SYNC]],
  [
    'G5',
    'Equal names, and links',
    within('skills', 'equal-skills-merge-and-different-ones-conflict', 'a-link-is-refused'),
  ],
  [
    'G6',
    'All or nothing',
    [STOPPED_SYNC],
    'Nothing outside the program can make a write fail at a chosen point of a sync.',
  ],
  [
    'G7',
    'Skills of a project',
    within(
      'project-skills',
      'a-skill-is-added-listed-and-updated-as-a-submodule',
      'a-pin-needs-no-default-branch-and-survives-a-clone',
      'a-refused-add-leaves-the-project-alone',
      'an-update-keeps-local-changes',
    ),
  ],
  ['languages', 'The language of a prompt', ['prompts/lang-chooses-only-among-the-built-in-templates']],
  ['search', 'Searching GitHub', [], 'The recipe names no way to point `search` at another server than GitHub.'],
  [
    'delivery',
    'The use and prose of the built-in skills, and the layout of the repository',
    [],
    'These are for a person to read, and ask for no result of a command.',
  ],
];

export const recipe: Recipe = {
  repository: 'recipkg/recipkg',
  version: '0.1.1',
  commit: '56a3b400c14dd4e1fedace33fad162077d8ccebe',
  upstream: '0.1.0',
  items: ITEMS.map(([item, about, checks, reason]): RecipeItem => ({
    file: 'recipes/recipkg/ACCEPTANCE.md',
    item,
    about,
    checks,
    reason,
  })),
};
