import { constants } from 'node:os';

export interface Interrupts {
  signal: AbortSignal;
  /** 130 or 143, once a signal has come. */
  exitCode: () => number | undefined;
}

/** Turns Ctrl-C, SIGTERM and SIGHUP into an orderly stop. Repeats change nothing: npm delivers one Ctrl-C twice. */
export function catchInterrupts(): Interrupts {
  const controller = new AbortController();
  let exitCode: number | undefined;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      exitCode ??= 128 + constants.signals[name];
      controller.abort();
    });
  }
  return { signal: controller.signal, exitCode: () => exitCode };
}
