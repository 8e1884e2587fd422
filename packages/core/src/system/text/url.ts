/** A URL that is safe to show. It need not be well formed: a password with a slip in it is still a password. */
export function withoutPassword(url: string): string {
  const [, scheme = '', login, rest = ''] = /^([a-z][a-z\d+.-]*:\/\/)?(?:(.*)@)?(.*)$/is.exec(url) ?? [];
  // Some clients take a login without a colon for the password.
  const user = /^[\w.-]*:/.exec(login ?? '')?.[0] ?? '';
  return scheme + (login === undefined ? '' : `${user}***@`) + rest.replace(/([?#,\s]).+/s, '$1***');
}
