function lineAgrees(expected: string, actual: string, tolerance: number): boolean {
  if (expected === actual) return true;
  if (![expected, actual].every((line) => /^ ( -?[\d.]+)+$/.test(line))) return false;
  const [wanted = [], found = []] = [expected, actual].map((line) => line.trim().split(' ').map(Number));
  return (
    wanted.length === found.length && wanted.every((value, at) => Math.abs(value - (found[at] ?? NaN)) <= tolerance)
  );
}

/** Lets each sample or pixel be off by this much. They stand on indented lines; all else must be exact. */
export function within(tolerance: number): (expected: string, actual: string) => boolean {
  return (expected, actual) => {
    const [wanted, found] = [expected.split('\n'), actual.split('\n')];
    return wanted.length === found.length && wanted.every((line, at) => lineAgrees(line, found[at] ?? '', tolerance));
  };
}
