import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Check, Target } from '@recipkg-tests/core';
import { pinnedProgram, scratchFolder } from '@recipkg-tests/core/testing';
import type { Subject } from '../subject.js';
import type { Fault } from './fault.js';
import type { WrapperOptions } from './wrapper.js';

/** A server's faults, measured cheaply: the control runs in shadow mode, and so tells which checks reach each fault. */
export async function shadowedSubject(
  target: Target,
  faults: readonly Fault[],
  writeWrapper: (options: WrapperOptions) => Promise<string>,
): Promise<Subject> {
  const { path: real, skip } = await pinnedProgram(target);
  if (skip) throw new Error(skip);
  const shadowLog = join(scratchFolder(), 'shadow.log');
  /** For each check of the control, the faults that were reached while it ran. Checks that overlap share theirs. */
  const reached = new Map<string, { faults: Set<string>; milliseconds: number }>();
  let shadowed = false;

  function faultsSince(offset: number): Set<string> {
    const lines = readFileSync(shadowLog).subarray(offset).toString().split('\n');
    return new Set(lines.map((line) => line.replace(/\t.*/, '')));
  }

  const watched = (check: Check): Check => ({
    ...check,
    async run(context) {
      if (!shadowed || reached.has(check.id)) return check.run(context);
      const [offset, started] = [statSync(shadowLog).size, performance.now()];
      await check.run(context);
      reached.set(check.id, { faults: faultsSince(offset), milliseconds: performance.now() - started });
    },
  });

  return {
    target: { ...target, checks: target.checks.map(watched) },
    control() {
      shadowed = true;
      return writeWrapper({ real, folder: scratchFolder(), shadowLog });
    },
    faults: () =>
      faults.map(({ id, mistake }) => ({
        id,
        mistake,
        wrapper: () => writeWrapper({ real, folder: scratchFolder(), faults: [id] }),
        unreached: shadowed && !faultsSince(0).has(id),
        // Of the checks that reach it, the quickest first.
        likelihood(check) {
          const seen = reached.get(check.id);
          return seen?.faults.has(id) ? 1 / seen.milliseconds : 0;
        },
      })),
  };
}
