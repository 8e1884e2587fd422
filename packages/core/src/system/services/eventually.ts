import { setTimeout as pause } from 'node:timers/promises';
import type { Difference } from '../../model/difference.js';
import type { Scope } from '../../model/scope.js';
import { CheckFailure, Stopped } from '../errors.js';
import { show } from '../expect.js';
import { SHAPE_SEPARATOR } from '../shapes.js';
import { reach, waiting } from '../trail.js';

/**
 * Polls `observe` until `holds` accepts its value, and gives that value. At the deadline it fails with the last value
 * seen. A failure inside `observe` counts as "not yet". `wanted` states the condition: "the file on node B".
 */
export function eventually<Value>(
  scope: Scope,
  wanted: string,
  observe: () => Value | Promise<Value>,
  holds: (value: Value) => boolean = Boolean,
  timeoutMs = scope.timeoutMs,
): Promise<Value> {
  const step = reach(`waiting for ${wanted}`);
  const deadline = performance.now() + timeoutMs;
  return waiting(async () => {
    for (let interval = 10; ; interval = Math.min(interval * 1.5, 250)) {
      let last: () => Pick<Difference, 'actual' | 'shape' | 'clue' | 'uses'>;
      try {
        const value = await observe();
        if (holds(value)) return value;
        last = () => ({ actual: show(value) });
      } catch (error) {
        if (!(error instanceof CheckFailure)) throw error;
        last = () => error.difference;
      }
      if (scope.signal.aborted) throw new Stopped();
      if (performance.now() > deadline) {
        const { actual, shape = [], clue, uses } = last();
        const message = `still not so after ${timeoutMs / 1000} s`;
        const shapes = ['never settles', shape].flat().join(SHAPE_SEPARATOR);
        throw new CheckFailure({ step, shape: shapes, clue, uses, message, expected: wanted, actual });
      }
      await pause(interval);
    }
  });
}
