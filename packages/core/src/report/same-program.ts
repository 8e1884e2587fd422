import type { ProgramReport, TargetReport } from './schema.js';

/** True for one program, a copy of it or a link to it. */
export function sameProgram(left: ProgramReport, right: ProgramReport): boolean {
  const identity = ({ sha256: digest, path: place, args = [], files = [] }: ProgramReport): string =>
    JSON.stringify([
      digest || place,
      args.map((argument) => files.find(({ path }) => path === argument)?.sha256 ?? argument),
    ]);
  return identity(left) === identity(right);
}

function samePrograms(left: TargetReport, right: TargetReport, roles: ProgramReport['role'][]): boolean {
  const agree = (one: TargetReport, other: TargetReport): boolean =>
    one.programs
      .filter(({ role }) => roles.includes(role))
      .every((program) => {
        const twin = other.programs.find(({ name, role }) => name === program.name && role === program.role);
        // One wrapper script may stand for different builds, which only their own words tell apart.
        if (twin) return sameProgram(program, twin) && program.version === twin.version && program.build === twin.build;
        // A shard installs only the pinned programs that its own checks need.
        return program.role !== 'reference' || other.programs.length === 0;
      });
  return agree(left, right) && agree(right, left);
}

export function sameCandidate(left: TargetReport, right: TargetReport): boolean {
  return samePrograms(left, right, ['candidate']);
}

/** True when `other` skipped checks, and lacks a candidate that the user chose for `one`. */
function forgetsCandidate(one: TargetReport, other: TargetReport): boolean {
  const isChosen = ({ role, source }: ProgramReport): boolean =>
    role === 'candidate' && (source === 'flag' || source === 'variable');
  const isLacking = ({ name }: ProgramReport): boolean =>
    !other.programs.some((twin) => twin.role === 'candidate' && twin.name === name);
  return other.checks.some(({ status }) => status === 'skip') && one.programs.filter(isChosen).some(isLacking);
}

/** True when two runs put one candidate to one suite and one reference. */
export function sameSubject(left: TargetReport, right: TargetReport): boolean {
  if (forgetsCandidate(left, right) || forgetsCandidate(right, left)) return false;
  return left.suiteVersion === right.suiteVersion && samePrograms(left, right, ['candidate', 'reference']);
}
