import { UsageError, type Target } from '@recipkg-tests/core';
import { didYouMean } from '@recipkg-tests/core/runner';
import { isModulePath, loadTargetModule } from './target-module.js';

/** A target is loaded only when it is used. */
const TARGETS: Record<string, () => Promise<{ default: Target }>> = {
  jq: () => import('@recipkg-tests/jq'),
  ripgrep: () => import('@recipkg-tests/ripgrep'),
  ffmpeg: () => import('@recipkg-tests/ffmpeg'),
  regex: () => import('@recipkg-tests/regex'),
  valkey: () => import('@recipkg-tests/valkey'),
  syncthing: () => import('@recipkg-tests/syncthing'),
  gitea: () => import('@recipkg-tests/gitea'),
  miniflux: () => import('@recipkg-tests/miniflux'),
  vikunja: () => import('@recipkg-tests/vikunja'),
  prometheus: () => import('@recipkg-tests/prometheus'),
  openhands: () => import('@recipkg-tests/openhands'),
  openclaw: () => import('@recipkg-tests/openclaw'),
  recipkg: () => import('@recipkg-tests/recipkg'),
};

export const TARGET_NAMES = Object.keys(TARGETS);

async function loadTarget(name: string): Promise<Target> {
  if (isModulePath(name)) return loadTargetModule(name);
  const [first = ''] = name.split('/');
  if (first !== name && TARGET_NAMES.includes(first))
    throw new UsageError(`${name} is not a target. For some of its checks, give "${first} --filter ${name}".`);
  const load = Object.hasOwn(TARGETS, name) ? TARGETS[name] : undefined;
  if (!load) {
    const hint = name === 'rg' ? ' Did you mean ripgrep?' : didYouMean(name.toLowerCase(), TARGET_NAMES);
    throw new UsageError(`There is no target "${name}".${hint} The targets are ${TARGET_NAMES.join(', ')}.`);
  }
  return (await load()).default;
}

/** With no names, every target. */
export async function loadTargets(names: string[]): Promise<Target[]> {
  const targets = [...new Set(await Promise.all((names.length > 0 ? names : TARGET_NAMES).map(loadTarget)))];
  const twin = targets.find((target, index) => targets.findIndex(({ id }) => id === target.id) < index);
  if (twin) throw new UsageError(`Two targets have the id ${twin.id}. Rename one, or run them apart.`);
  return targets;
}

/** How each target was named, for hints that the user can paste. */
export async function namesById(names: string[]): Promise<Map<string, string>> {
  return new Map(await Promise.all(names.map(async (name) => [(await loadTarget(name)).id, name] as const)));
}
