import picomatch from 'picomatch';

/** Matches an id, a prefix that ends at a slash, or a glob in which `*` also crosses slashes. */
export function idMatcher(pattern: string): (id: string) => boolean {
  const trimmed = pattern.replace(/\/+$/, '');
  if (!/[*?[{]/.test(trimmed)) return (id) => id === trimmed || id.startsWith(`${trimmed}/`);
  const matches = picomatch([trimmed, `${trimmed}/**`], { bash: true, nonegate: true });
  return (id) => matches(id);
}
