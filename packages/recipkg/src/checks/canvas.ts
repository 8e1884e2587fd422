import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { topic, UsageError, z } from '@recipkg-tests/core';
import { tomlBlock } from '../formats.js';
import { pinnedChecks, type PinnedRecipe } from '../pinned-checks.js';

export const CANVAS_VARIABLE = 'RECIPKG_TEST_CANVAS_RECIPE';

const pin = z
  .object({ git: z.string(), rev: z.string().regex(/^[0-9a-f]{40}$/) })
  .transform(({ git, rev }) => ({ source: git, rev }));
const canvasSchema = z.object({ dependencies: z.object({ agent: pin, design: pin }) });

/** Gives the checkout's own pins. A wrong folder is the user's mistake, and not the candidate's. */
export function validateCanvas(checkout: string): z.infer<typeof canvasSchema>['dependencies'] {
  const path = join(checkout, 'RECIPE.md');
  try {
    return tomlBlock(readFileSync(path, 'utf8'), canvasSchema, path).dependencies;
  } catch {
    throw new UsageError(
      `${path} is missing, or does not pin the dependencies "agent" and "design" to full commit ids. ` +
        `Set ${CANVAS_VARIABLE} to a checkout of recipkg/openhands.`,
    );
  }
}

function describeCheckout(checkout: string): PinnedRecipe {
  const { agent, design } = validateCanvas(checkout);
  const own = readdirSync(checkout).filter((name) => name.endsWith('.md') && !/^(RECIPE|LOCK)\.md$/.test(name));
  return {
    source: checkout,
    packages: {
      '.deps/agent': agent,
      '.deps/agent/.deps/quality': {},
      '.deps/design': design,
      '.deps/design/.deps/foundation': {},
    },
    documents: Object.fromEntries(own.map((name) => [name, readFileSync(join(checkout, name), 'utf8')])),
    nested: '.deps/agent/.deps/quality/BUILD_PROMPT.md',
  };
}

export default topic(
  'canvas',
  pinnedChecks((bench) => Promise.resolve(describeCheckout(bench.scope.program('canvas-recipe').path))),
  { needs: ['recipkg', 'canvas-recipe'], tags: ['network', 'unconfirmed'] },
);
