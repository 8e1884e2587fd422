import { defineTarget, isOn, packageVersion, UsageError } from '@recipkg-tests/core';
import archives from './checks/archives.js';
import canvas, { CANVAS_VARIABLE, validateCanvas } from './checks/canvas.js';
import dependencies from './checks/dependencies.js';
import downloads from './checks/downloads.js';
import git from './checks/git.js';
import pins from './checks/pins.js';
import projectSkills from './checks/project-skills.js';
import prompts from './checks/prompts.js';
import recipes from './checks/recipes.js';
import skills from './checks/skills.js';
import store from './checks/store.js';
import tampering from './checks/tampering.js';
import valkey, { NETWORK_VARIABLE } from './checks/valkey.js';
import { VERSION } from './upstream.js';
import { recipe } from './recipe.js';

export default defineTarget({
  id: 'recipkg',
  suiteVersion: packageVersion(import.meta.url),
  upstreamVersion: VERSION,
  recipe,
  programs: {
    recipkg: { variable: 'RECIPKG_TEST_CLI', description: 'The Recipkg CLI to check.' },
    git: {
      variable: 'RECIPKG_TEST_GIT',
      description:
        'The Git that makes and serves the test repositories. Only the checks that use those put it on the PATH of the candidate.',
      onPath: 'git',
      helper: 'required',
    },
    'canvas-recipe': {
      variable: CANVAS_VARIABLE,
      description: 'A checkout of recipkg/openhands to pack. That fetches its pinned dependencies from GitHub.',
      directory: true,
      helper: 'optional',
    },
  },
  variables: { [NETWORK_VARIABLE]: '`1` also checks the published Valkey pins, which are fetched from GitHub.' },
  validate(env, chosen) {
    const asked = isOn(env, NETWORK_VARIABLE) ? NETWORK_VARIABLE : chosen.has('canvas-recipe') && CANVAS_VARIABLE;
    if (asked && !chosen.has('recipkg')) {
      throw new UsageError(`${asked} is set, but there is no Recipkg CLI to check. Set RECIPKG_TEST_CLI too.`);
    }
    const checkout = chosen.get('canvas-recipe');
    if (checkout) validateCanvas(checkout.path);
  },
  timeoutSeconds: 60,
  checks: [
    recipes,
    dependencies,
    archives,
    git,
    downloads,
    pins,
    tampering,
    store,
    prompts,
    skills,
    projectSkills,
    valkey,
    canvas,
  ].flat(),
});
