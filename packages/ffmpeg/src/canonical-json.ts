function sortedKeys(key: string, value: unknown): unknown {
  // ffprobe adds these whenever streams are asked for. The checks of its writers cover that.
  if (Array.isArray(value))
    return value.length === 0 && ['programs', 'stream_groups'].includes(key) ? undefined : value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)));
}

export function canonicalJson(value: unknown): string {
  return `${JSON.stringify(value, sortedKeys, 1)}\n`;
}
