const NUMBER = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/g;

/** Results of the C library's functions differ in their last digits between systems. Nothing else gets a tolerance. */
export function within(relative: number): (expected: string, actual: string) => boolean {
  return (expected, actual) => {
    if (expected.replace(NUMBER, '0') !== actual.replace(NUMBER, '0')) return false;
    const seen = actual.match(NUMBER) ?? [];
    return (expected.match(NUMBER) ?? []).every((text, index) => {
      const [wanted, got] = [Number(text), Number(seen[index])];
      // The same value in another spelling, such as 0 for -0, is a real difference.
      return wanted === got ? text === seen[index] : Math.abs(wanted - got) <= relative * Math.abs(wanted);
    });
  };
}
