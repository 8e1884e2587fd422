import type { Report } from '@recipkg-tests/core';
import { explain } from '@recipkg-tests/core/runner';

/** JSON Lines: one for each failing case, cause by cause. */
export function casesReport({ targets }: Report): string {
  const lines = targets.flatMap(explain).flatMap(({ cause, cases }) =>
    cases.map(({ check, case: name, repro = '', expected, actual, detail }) => {
      const line = { check: check.id, case: name, cause: cause.id, title: cause.title, repro, expected, actual };
      return `${JSON.stringify({ ...line, message: detail?.message })}\n`;
    }),
  );
  return lines.join('');
}
