import { keysIn } from './seeds.js';
import { usesOf } from './step.js';
import type { Transcript } from './transcript.js';

/** A written reply without its values. Doubles keep their form, and a list says only whether it has one item or more. */
function shapeOf(reply: string): string {
  const masked = reply
    .replace(/'[^']*'?/g, "''")
    .replace(/\.\.\. \(\d+ characters.*/, '')
    .replace(/:-?\d+/g, ':')
    .replace(/\d+/g, '0');
  return [...new Set(masked.split(', '))].join();
}

/** A null, a double, a map or a set, beside the map that HELLO gives. */
function hasResp3Type([steps]: Transcript): boolean {
  return steps.some(([line, reply]) => line !== 'HELLO 3' && /null|,[-\di]|\{|~\[/.test(reply.replace(/'[^']*'/g, '')));
}

/**
 * Keeps the first case for each combination of commands, options and shapes of replies. With `byKeys`, other keys make
 * another kind too, as small and large values may take different paths.
 */
export function oneOfEachKind({
  byKeys,
  only,
}: {
  byKeys: boolean;
  only?: 'resp3';
}): (all: Transcript[]) => Transcript[] {
  return (all) => {
    const kinds = new Map<string, Transcript>();
    for (const transcript of only ? all.filter(hasResp3Type) : all) {
      const [steps] = transcript;
      const isRefused = steps.some(([, reply]) => /^\[?-/.test(reply));
      // How a command is refused does not depend on its options.
      const parts = steps.map(([line, reply]) => [
        usesOf(line, new Set()).slice(0, isRefused ? 1 : undefined),
        shapeOf(reply),
      ]);
      const kind = JSON.stringify([parts, byKeys && !isRefused && keysIn(steps.map(([line]) => line))]);
      if (!kinds.has(kind)) kinds.set(kind, transcript);
    }
    return [...kinds.values()];
  };
}
