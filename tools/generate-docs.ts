// Rewrites the tables that come from the code. With --check it only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Check, Target } from '@recipkg-tests/core';
import {
  COMMON_VARIABLES,
  countCases,
  groupBy,
  recipeUrl,
  variablesOf,
  wholeSurface,
} from '@recipkg-tests/core/runner';
import { format, resolveConfig } from 'prettier';
import { loadTargets } from '../apps/cli/src/targets.js';

const targets = await loadTargets([]);

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '-'), ...rows].map(line).join('\n');
}

function counts(target: Target, checks: Check[]): [checks: string, cases: string] {
  const cases = checks.reduce((sum, check) => sum + countCases(target, check), 0);
  return [checks.length.toLocaleString('en-US'), cases.toLocaleString('en-US')];
}

function checksOf(target: Target): string {
  const rows = [...groupBy(target.checks, ({ id }) => id.slice(0, id.indexOf('/')))].map(([topic, checks]) => {
    const tags = [
      ...groupBy(
        checks.flatMap((check) => check.tags ?? []),
        String,
      ),
    ].map(([tag, all]) => `${all.length} ${tag}`);
    return [`\`${target.id}/${topic}\``, ...counts(target, checks), tags.sort().join(', ')];
  });
  return `## ${target.id}\n\n${table(['Topic', 'Checks', 'Cases', 'Tagged'], rows)}`;
}

function variables(): string {
  const section = (title: string, described: Record<string, string>): string =>
    `## ${title}\n\n${table(
      ['Variable', 'Meaning'],
      Object.entries(described).map(([name, text]) => [`\`${name}\``, text]),
    )}`;
  return [
    section('Every target', COMMON_VARIABLES),
    ...targets.map((target) => section(target.id, variablesOf(target))),
  ].join('\n\n');
}

/** What follows the marker is ours. */
function after(generated: string): (text: string) => string {
  return (text) => text.replace(/(<!-- Generated .*? -->)[^]*/, (_, marker: string) => `${marker}\n\n${generated}\n`);
}

function recipeCell({ recipe }: Target): string {
  if (!recipe) return 'none';
  const upstream = recipe.upstream.includes('.') ? recipe.upstream : `\`${recipe.upstream}\``;
  return `[${recipe.version}](${recipeUrl({ ...recipe, commit: recipe.commit.slice(0, 8) })}), for ${upstream}`;
}

/** What each target's surface is a list of. */
const SURFACE_ITEMS: Record<string, string> = {
  jq: 'builtins and flags',
  ripgrep: 'flags',
  ffmpeg: 'options',
  valkey: 'commands',
  syncthing: 'API operations',
  gitea: 'API operations',
  miniflux: 'API operations',
  vikunja: 'API operations',
  prometheus: 'PromQL parts, routes and commands',
  openhands: 'API operations',
};

function surfaceCell(target: Target): string {
  const surface = wholeSurface(target);
  if (!surface) return 'not measured';
  return `${surface.covered} of ${surface.total} ${SURFACE_ITEMS[target.id] ?? 'items'}`;
}

/** Each target's row keeps its name, "Passed on" and "Not covered", which are written by hand. */
function readmeRows(text: string): string {
  return targets.reduce((page, target) => {
    const row = new RegExp(`^(\\| \\[${target.id}\\][^|]*\\|)[^|]*\\|([^|]*\\|)(?:[^|]*\\|){3}`, 'm');
    if (!row.test(page)) throw new Error(`The README's table has no row for ${target.id}. Add one.`);
    const figures = [...counts(target, target.checks), surfaceCell(target)];
    return page.replace(row, `$1 ${recipeCell(target)} |$2 ${figures.join(' | ')} |`);
  }, text);
}

const PAGES = {
  'README.md': readmeRows,
  'docs/checks.md': after(targets.map(checksOf).join('\n\n')),
  'docs/variables.md': after(variables()),
};

for (const [path, rewrite] of Object.entries(PAGES)) {
  const current = readFileSync(path, 'utf8');
  const fresh = await format(rewrite(current), { ...(await resolveConfig(path)), filepath: path });
  if (fresh === current) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} differs from the code. Run "npm run docs".`);
    process.exitCode = 1;
  } else writeFileSync(path, fresh);
}
