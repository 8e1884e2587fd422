import type { ProgramReport } from './schema.js';

/** True for one program, a copy of it or a link to it. */
export function sameProgram(left: ProgramReport, right: ProgramReport): boolean {
  const identity = ({ sha256: digest, path: place, args = [], files = [] }: ProgramReport): string =>
    JSON.stringify([
      digest || place,
      args.map((argument) => files.find(({ path }) => path === argument)?.sha256 ?? argument),
    ]);
  return identity(left) === identity(right);
}
