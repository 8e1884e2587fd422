// Names for the kinds of difference. They hold no value, so that like faults get like names.

export function typeOfJson(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeOfJson(value) === 'object';
}

function arrayShapes(expected: unknown[], actual: unknown[], path: string): string[] {
  const where = path && ` in ${path}`;
  if (expected.length !== actual.length) return [`${actual.length < expected.length ? 'fewer' : 'more'} items${where}`];
  const shapes = expected.flatMap((item, index) => jsonShapes(item, actual[index], `${path}[]`));
  const sorted = (items: unknown[]): string => String(items.map((item) => JSON.stringify(item)).sort());
  return shapes.length > 0 && sorted(expected) === sorted(actual) ? [`item order${where}`] : shapes;
}

/** Each way in which two JSON values differ, such as `lacks user.login`. Keys may come in any order. */
export function jsonShapes(expected: unknown, actual: unknown, path = ''): string[] {
  const [wanted, found] = [typeOfJson(expected), typeOfJson(actual)];
  if (wanted !== found) return [`${found} for ${wanted}${path && ` at ${path}`}`];
  if (Array.isArray(expected) && Array.isArray(actual)) return [...new Set(arrayShapes(expected, actual, path))];
  if (!isJsonObject(expected) || !isJsonObject(actual)) return expected === actual ? [] : [`other ${path || wanted}`];
  return [...new Set([...Object.keys(expected), ...Object.keys(actual)])].flatMap((key) => {
    const inner = path ? `${path}.${key}` : key;
    if (!Object.hasOwn(actual, key)) return [`lacks ${inner}`];
    return Object.hasOwn(expected, key) ? jsonShapes(expected[key], actual[key], inner) : [`adds ${inner}`];
  });
}

export const SHAPE_SEPARATOR = '; ';

/** What the candidate wrote to stderr, if the value shows that, or else all of it. */
export function complaintIn(actual: string): string {
  return /(?:^|\n)\[stderr\] ([^]*)/.exec(actual)?.[1] ?? actual;
}

/** The line of a complaint that says what is wrong. */
export function gistOf(complaint: string): string | undefined {
  const lines = complaint
    .slice(-4000)
    .split('\n')
    .filter((line) => /[a-z]{2}/i.test(line));
  // A Python traceback has its cause last, as has a refusal that opens with the usage. Most others have it first.
  if (/^Traceback|^ {2}File "|^usage:/m.test(complaint)) return lines.at(-1);
  // Node.js first prints the line of source that threw.
  return lines.find((line) => /^\w*(Error|Exception)\b/.test(line)) ?? lines[0];
}

/** The gist of a complaint, without the names, values and places that vary from case to case. */
export function clueOf(complaint: string): string | undefined {
  const masked = gistOf(complaint)
    ?.slice(0, 300)
    .replace(
      /"(?:[^"\\]|\\.)*"?|(?<!\w)'[^']*'?|`[^`']*[`']|\([^()]*\)|\S*[/\d$]\S*|(?<!\S)-(?:-[a-z]\S*|[a-z]{1,2}(?!\S))/gi,
      '…',
    )
    .replace(/…(?:[\s,:]*…)+/g, '…');
  return masked !== undefined && /[a-z]/i.test(masked) ? masked.trim().slice(0, 100) : undefined;
}
