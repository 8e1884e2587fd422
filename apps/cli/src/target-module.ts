import { statSync } from 'node:fs';
import nodeModule from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defineTarget, UsageError, z, type Target } from '@recipkg-tests/core';
import { messageOf } from '@recipkg-tests/core/runner';

/** A module may lie where our packages are not installed. It then gets the ones that this CLI runs on. */
const HOOK = `
export function resolve(specifier, context, next) {
  if (!specifier.startsWith('@recipkg-tests/')) return next(specifier, context);
  const ours = () => next(specifier, { ...context, parentURL: ${JSON.stringify(import.meta.url)} });
  try {
    const found = next(specifier, context);
    return found instanceof Promise ? found.catch(ours) : found;
  } catch {
    return ours();
  }
}`;

/** By what the module exports, so that one which is named twice is one target. */
const loaded = new Map<unknown, Target>();
let lending: Promise<void> | undefined;

async function lendOurPackages(): Promise<void> {
  const url = `data:text/javascript,${encodeURIComponent(HOOK)}`;
  // Node 20 has only `register`, which later releases deprecate.
  const { registerHooks } = nodeModule as { registerHooks?: (hooks: unknown) => void };
  if (registerHooks) registerHooks(await import(url));
  else nodeModule.register(url);
}

const targetShape = z.object({
  id: z.string(),
  programs: z.record(z.string(), z.object({})),
  checks: z.array(
    z.object({ id: z.string(), run: z.custom((value) => typeof value === 'function', 'expected a check') }),
  ),
});

export function isModulePath(name: string): boolean {
  return /^\.{0,2}\/|\.[cm]?[jt]s$/.test(name);
}

/** The target that a user's module exports by default. */
export async function loadTargetModule(name: string): Promise<Target> {
  const path = resolve(process.env.RECIPKG_TEST_CWD ?? '', name);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`${path} is not a file. Give the name of a target, or a module such as ./my-target.mjs.`);
  await (lending ??= lendOurPackages());
  const { href } = pathToFileURL(path);
  let exported: unknown;
  try {
    exported = ((await import(href)) as { default?: unknown }).default;
  } catch (error) {
    const line = error instanceof Error ? /^:(\d+)/.exec(error.stack?.split(href)[1] ?? '')?.[1] : undefined;
    const hint = error instanceof SyntaxError && line === undefined ? ` "node --check ${name}" shows where.` : '';
    const cause = messageOf(error).replace(/\.?$/, '.');
    throw new UsageError(`Cannot load ${name}${line === undefined ? '' : `, line ${line}`}: ${cause}${hint}`);
  }
  const [issue] = targetShape.safeParse(exported).error?.issues ?? [];
  if (issue) {
    const where = issue.path.length > 0 ? ` (${issue.path.join('.')}: ${issue.message})` : '';
    throw new UsageError(
      `${name} exports no target${where}. End it with "export default defineTarget({ id, programs, checks })".`,
    );
  }
  const target = loaded.get(exported) ?? { ...defineTarget(exported as Target), module: name };
  loaded.set(exported, target);
  return target;
}
