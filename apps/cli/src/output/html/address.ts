/** The parts of the page that can be linked to. Their ids are their addresses, so links work with no script too. */
export function anchorOf(kind: 'topic' | 'check' | 'cause', name: string): string {
  return `${kind}=${encodeURIComponent(name.replace(/\p{Surrogate}/gu, '')).replaceAll('%2F', '/')}`;
}
