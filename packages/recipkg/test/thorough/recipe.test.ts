import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { paste, runWith, shellQuote, writeScript } from '@recipkg-tests/core/testing';
import recipkg from '../../src/index.js';

const path = process.env.RECIPKG_TEST_CLI;

const when = (pattern, code) => `case "$*" in ${pattern}) ${code};; esac`;
const printing = (pattern, edit) => when(pattern, `real "$@" | sed ${shellQuote(edit)}; exit`);
const afterwards = (pattern, code) => when(pattern, `real "$@"; status=$?; ${code}; exit $status`);
/** What upstream refuses, it accepts. */
const lenient = (pattern) => when(pattern, 'real "$@"; exit 0');

/** By check: shell code that runs before upstream does, and what the failure must then say. */
const FAULTS = {
  'recipes/help-succeeds-and-bad-usage-is-refused': [lenient('bake'), /bake/],
  'recipes/init-makes-a-skill-with-its-front-matter': [afterwards('init*', 'sed -i /^desc/d "$2/SKILL.md"'), /front/],
  'recipes/init-refuses-an-invalid-name': [when('init\\ draft*', 'set -- init draft'), /Note Taker/],
  'recipes/a-recipe-without-its-entry-is-refused': [when('check*', 'touch app/BUILD_PROMPT.md'), /check app/],
  'recipes/an-unknown-kind-is-refused': ['sed -i s/library/software/ app/RECIPE.md', /check app/],
  'dependencies/no-prompt-leaves-out-a-broken-dependency': [`sed -i '/^.dependencies/,+1d' lib/RECIPE.md`, /build app/],
  'dependencies/a-folder-without-a-manifest-is-no-dependency': ['[ -d source ] && cp lib/* source', /check app/],
  'archives/three-levels-nest-and-need-no-source-afterwards': [
    afterwards('unpack*', 'rm -r out/.deps/lib/.deps'),
    /base/,
  ],
  'git/the-users-hooks-and-filters-do-not-run': [
    when('pack*', 'git clone -q "$(sed -n \'s/^git = "\\(.*\\)"/\\1/p\' app/RECIPE.md)" copy'),
    /filter[^]*hook/,
  ],
  'git/a-relative-dependency-may-not-leave-the-checkout': [lenient('pack*'), /-o app\.recipe/],
  'downloads/an-https-archive-is-fetched-and-then-needed-no-more': [
    printing('build\\ lib@*', '/^Build the/d'),
    /served/,
  ],
  'downloads/check-and-build-point-to-pack-or-install-and-fetch-nothing': [
    when('check*', 'real pack app -o x.recipe.tar.gz >&2'),
    /requests/,
  ],
  'downloads/plain-http-is-refused': [when('install\\ http:*', 'set -- install "${2##*/}"'), /install http:/],
  'tampering/each-kind-of-member-that-the-protocol-forbids-is-refused': [
    when('unpack\\ unsafe*', 'tar -tzf "$2" 2>&1 | grep -q PIPE && exit 0'),
    /unpack unsafe/,
  ],
  'store/a-plain-list-has-the-identity-kind-and-description': [printing('list', 's/The app//'), /The app/],
  'prompts/each-built-in-prompt-is-made-offline-with-every-level': [
    printing('discover*', '/^Build the base/d'),
    /base/,
  ],
  'prompts/a-synonym-gives-the-standard-action': [printing('rewrite-*', 's/"rewrite"/"rewrite-software"/'), /envelope/],
  'prompts/extract-neither-reads-nor-fetches-its-target': [when('*http:*', `curl -s --noproxy '*' "$2"`), /requests/],
  'prompts/add-prints-its-arguments-and-changes-nothing': [afterwards('add*', 'echo >> app/RECIPE.md'), /app\/RECIPE/],
  'prompts/a-template-may-use-each-placeholder': [printing('add*', 's/|helper|/|dependency|/'), /four arguments/],
  'prompts/a-template-is-utf-8-markdown': [lenient('*.txt'), /unfit\.txt/],
  'prompts/lang-chooses-only-among-the-built-in-templates': [when('*zh-CN', 'set -- build app'), /in Chinese/],
  'skills/list-has-the-built-in-ones-and-then-the-installed-ones': [printing('skills*', '/knots/d'), /both installs/],
  'skills/sync-writes-each-skill-without-its-container': [
    afterwards('skills*', 'cp weaving/RECIPE.md agent/weaving'),
    /RECIPE/,
  ],
  'skills/sync-repeats-and-takes-away-only-a-removed-skill': [afterwards('remove*', 'rm -r agent/mine'), /mine/],
  'skills/a-users-change-stops-the-whole-sync': [afterwards('skills*', 'cp -R braiding agent'), /agent\/braiding/],
  'skills/equal-skills-merge-and-different-ones-conflict': [when('skills*', 'real remove other >&2'), /skills sync/],
  'skills/a-link-is-refused': [when('skills*', '[ -L agent/knots ] && rm agent/knots'), /skills sync/],
  'project-skills/a-skill-is-added-listed-and-updated-as-a-submodule': [
    afterwards('*update*', 'git -C project reset -q'),
    /in the index/,
  ],
  'project-skills/a-pin-needs-no-default-branch-and-survives-a-clone': [
    afterwards('*add*', ': > project/.gitmodules'),
    /clone|copy/,
  ],
  'project-skills/a-refused-add-leaves-the-project-alone': [
    afterwards('*add*', 'touch project/.gitmodules'),
    /changes in the project/,
  ],
  'project-skills/an-update-keeps-local-changes': [
    when('*update*', 'git -C project/.agents/skills/knots clean -qf'),
    /update/,
  ],
};

async function runFaulty(id) {
  const candidate = writeScript(`real() { ${shellQuote(path)} "$@"; }\n${FAULTS[id][0]}\nreal "$@"`);
  return (await runWith(recipkg, { RECIPKG_TEST_CLI: candidate }, { filter: [`recipkg/${id}`] }))[0];
}

// There is no pin to plant them in.
if (path)
  describe('a Recipkg with a planted fault', { concurrency: 2 }, () => {
    for (const [id, [, complaint]] of Object.entries(FAULTS))
      test(`fails ${id}`, async () => {
        const { status, failures } = await runFaulty(id);
        assert.equal(status, 'fail');
        assert.match(`${failures[0].message} ${failures[0].expected} ${failures[0].actual}`, complaint);
      });

    test('gets repros that serve the archive, and make the repositories', async () => {
      const pasted = async (id) => paste((await runFaulty(id)).failures[0].repro);
      const fetching = await pasted('downloads/check-and-build-point-to-pack-or-install-and-fetch-nothing');
      assert.match(fetching.stderr, /the server is asked for \/lib/);
      const littering = await pasted('project-skills/a-skill-is-added-listed-and-updated-as-a-submodule');
      assert.equal(new Set(littering.stdout.match(/^160000 .*/gm)).size, 1);
    });
  });
