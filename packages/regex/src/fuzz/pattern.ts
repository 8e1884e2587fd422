/** A piece of a pattern, and a part for each `§` in it. */
export type Pattern = [form: string, ...parts: Pattern[]];

export const SEQUENCE = '§§';
export const CHOICE = '§|§';

function isRepeat(form: string): boolean {
  return /^§[*+?{]/.test(form);
}

function needsGroup(outer: string, [inner]: Pattern): boolean {
  if (isRepeat(outer)) return inner === '' || inner.startsWith('§') || /^\(\?[\w-]+\)/.test(inner);
  return outer === SEQUENCE && inner === CHOICE;
}

function print([form, ...parts]: Pattern): string {
  return form.replaceAll('§', () => {
    const part = parts.shift() ?? [''];
    return needsGroup(form, part) ? `(?:${print(part)})` : print(part);
  });
}

/** Named groups are called n1, n2 and so on. */
export function printPattern(pattern: Pattern): string {
  let names = 0;
  return print(pattern).replaceAll('<n>', () => `<n${++names}>`);
}

export function withParts(pattern: Pattern): Pattern[] {
  const [, ...parts] = pattern;
  return [pattern, ...parts.flatMap(withParts)];
}
