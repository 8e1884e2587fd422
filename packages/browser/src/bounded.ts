/** A screenshot can take this long on a busy machine. */
const ATTEMPT_TIMEOUT_MS = 25_000;

/** Stops waiting for `work` at the deadline or on an interrupt. A call to a page that hangs or closes may never settle. */
export async function bounded<Value>(
  work: Promise<Value>,
  timeoutMs: number,
  late: Error,
  signal?: AbortSignal,
): Promise<Value> {
  let release = (): void => undefined;
  const cutOff = new Promise<never>((_, reject) => {
    const interrupt = (): void => reject(new Error('The run was interrupted.'));
    const timer = setTimeout(() => reject(late), Math.min(timeoutMs, 2 ** 31 - 1));
    if (signal?.aborted) interrupt();
    signal?.addEventListener('abort', interrupt);
    release = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', interrupt);
    };
  });
  return Promise.race([work, cutOff]).finally(release);
}

/** For evidence and tidying, whose failure must not change a verdict. */
export function attempt<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value | undefined> {
  return bounded(work, ATTEMPT_TIMEOUT_MS, new Error('Too slow.'), signal).catch(() => undefined);
}
