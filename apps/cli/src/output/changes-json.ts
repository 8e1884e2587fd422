import type { Comparison } from '@recipkg-tests/core/runner';

const DIFF_FORMAT = 'recipkg-tests/diff@1';

/** What `diff --json` writes. The checks' details stay in the two reports. */
export function changesJson({ changes, causes, regressed, ...counts }: Comparison): string {
  const json = {
    format: DIFF_FORMAT,
    regressed,
    ...counts,
    causes,
    changes: changes.map((change) => ({ ...change, before: change.before?.status, after: change.after?.status })),
  };
  return `${JSON.stringify(json, null, 2)}\n`;
}
