import { shellJoin, type TargetReport } from '@recipkg-tests/core';

export interface RerunContext {
  /** How the user named each target, by its id. A module goes by its path. */
  names?: ReadonlyMap<string, string>;
  /** Where the JSON report of this run is. */
  reportPath?: string;
  /** What the run was given that its report does not hold. */
  flags?: {
    failedIn?: string;
    passEnv?: string[];
    timeout?: number;
    isolate?: boolean;
    expose?: string[];
    connect?: string;
  };
}

/** The file that a later run can read. A report that went to stdout or to a device is gone. */
export function savedReport({ reportPath }: RerunContext): string | undefined {
  return reportPath === '-' || reportPath?.startsWith('/dev/') ? undefined : reportPath;
}

/** The command that checks the same program again, with `selection` choosing the checks. */
export function rerunCommand(
  { id, module, programs }: TargetReport,
  context: RerunContext,
  selection: string[],
): string {
  const { passEnv = [], timeout, isolate, expose = [], connect } = context.flags ?? {};
  // A program that a variable selected is selected by it again.
  const given = programs.filter(({ role, source = 'flag' }) => role !== 'helper' && source === 'flag');
  const subject = given.flatMap(({ role, path, args = [] }) =>
    role === 'candidate' && connect !== undefined
      ? []
      : [`--${role}`, args.length > 0 ? shellJoin([path, ...args]) : path],
  );
  return shellJoin([
    ...['recipkg-tests', 'run', context.names?.get(id) ?? module ?? id, ...subject],
    // An address may hold a password.
    ...(connect === undefined ? [] : ['--connect', connect.replace(/\/\/[^/]*@/, '//***@')]),
    ...(programs.some(({ role, source }) => role === 'candidate' && source === 'pin') ? ['--upstream'] : []),
    ...passEnv.flatMap((name) => ['--pass-env', name]),
    ...(timeout === undefined ? [] : ['--timeout', String(timeout)]),
    ...(isolate ? ['--isolate', ...expose.flatMap((path) => ['--expose', path])] : []),
    ...selection,
  ]);
}
