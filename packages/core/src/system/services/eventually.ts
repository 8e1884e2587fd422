import { setTimeout as pause } from 'node:timers/promises';
import type { Scope } from '../../model/scope.js';
import { CheckFailure, Stopped } from '../errors.js';
import { show } from '../expect.js';

/**
 * Polls `observe` until `holds` accepts its value, and gives that value. At the deadline it fails with the last value
 * seen. A failure inside `observe` counts as "not yet". `wanted` states the condition: "the file on node B".
 */
export async function eventually<Value>(
  scope: Scope,
  wanted: string,
  observe: () => Value | Promise<Value>,
  holds: (value: Value) => boolean = Boolean,
  timeoutMs = scope.timeoutMs,
): Promise<Value> {
  const deadline = performance.now() + timeoutMs;
  for (let interval = 10; ; interval = Math.min(interval * 1.5, 250)) {
    let last: () => string;
    try {
      const value = await observe();
      if (holds(value)) return value;
      last = () => show(value);
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      last = () => error.difference.actual;
    }
    if (scope.signal.aborted) throw new Stopped();
    if (performance.now() > deadline) {
      throw new CheckFailure({ message: `still not so after ${timeoutMs / 1000} s`, expected: wanted, actual: last() });
    }
    await pause(interval);
  }
}
