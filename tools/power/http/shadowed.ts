import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z, type Check, type Target } from '@recipkg-tests/core';
import { pinnedProgram, scratchFolder } from '@recipkg-tests/core/testing';
import { keep, readKept } from '../runs.js';
import type { Subject } from '../subject.js';
import type { Fault } from './fault.js';
import type { WrapperOptions } from './wrapper.js';

/** For each check of the control, the faults that were reached while it ran. Checks that overlap share theirs. */
const reachSchema = z.record(z.string(), z.object({ faults: z.array(z.string()), milliseconds: z.number() }));

export interface ShadowedSubject extends Subject {
  wrapperWith: (faults: string[]) => Promise<string>;
}

/** A server's faults, measured cheaply: the control runs in shadow mode, and so tells which checks reach each fault. */
export async function shadowedSubject(
  target: Target,
  faults: readonly Fault[],
  writeWrapper: (options: WrapperOptions) => Promise<string>,
): Promise<ShadowedSubject> {
  const { path: real, skip } = await pinnedProgram(target);
  if (skip) throw new Error(skip);
  const shadowLog = join(scratchFolder(), 'shadow.log');
  const reached = readKept(`${target.id}-reach`, reachSchema) ?? {};
  let shadowed = false;

  function faultsSince(offset: number): string[] {
    const lines = readFileSync(shadowLog).subarray(offset).toString().split('\n').filter(Boolean);
    return [...new Set(lines.map((line) => line.replace(/\t.*/, '')))];
  }

  const watched = (check: Check): Check => ({
    ...check,
    async run(context) {
      if (!shadowed) return check.run(context);
      const [offset, started] = [statSync(shadowLog).size, performance.now()];
      await check.run(context);
      reached[check.id] = { faults: faultsSince(offset), milliseconds: performance.now() - started };
      keep(`${target.id}-reach`, reached);
    },
  });

  function wrapperWith(ids: string[]): Promise<string> {
    shadowed = false;
    return writeWrapper({ real, folder: scratchFolder(), faults: ids });
  }

  return {
    target: { ...target, checks: target.checks.map(watched) },
    wrapperWith,
    control(tried) {
      shadowed = true;
      return writeWrapper({ real, folder: scratchFolder(), faults: tried, shadowLog });
    },
    faults: () =>
      faults.map(({ id, mistake }) => ({
        id,
        mistake,
        wrapper: () => wrapperWith([id]),
        reaches: (check) => reached[check.id]?.faults.includes(id) ?? !check.tags?.includes('wording'),
        likelihood: (check) => 1 / (reached[check.id]?.milliseconds ?? Infinity),
      })),
  };
}
