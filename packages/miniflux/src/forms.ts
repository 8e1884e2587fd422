import { expectThat, HttpClient, shellJoin, type HttpReply, type Scope } from '@recipkg-tests/core';

const CSRF = 'name="csrf" value="([^"]+)"';
const FORM_TYPE = { 'Content-Type': 'application/x-www-form-urlencoded' };

/** Fills in Miniflux's forms as one visitor, without a browser. */
export class Forms {
  readonly #pages: HttpClient;
  readonly #cookies = new Map<string, string>();

  constructor(
    private readonly scope: Scope,
    port: number,
  ) {
    // The requests hold cookies and a token of this one session, so the repro gets commands that fetch their own.
    this.#pages = new HttpClient(scope, port, { quiet: true });
    scope.note('jar=$(mktemp)');
  }

  /** Opens `page`, and sends these fields of its form to `action`. */
  async submit(page: string, action: string, fields: Record<string, string>): Promise<void> {
    const curl = (path: string, ...flags: string[]): string =>
      `curl -b "$jar" -c "$jar" ${shellJoin([...flags, this.#pages.origin + path])}`;
    this.scope.note(`csrf=$(${curl(page)} | ${shellJoin(['sed', '-nE', `s/.*${CSRF}.*/\\1/p`])} | head -n 1)`);
    const { text } = (await this.#send('GET', page)).expect(200);
    const csrf = new RegExp(CSRF).exec(text)?.[1];
    expectThat(csrf !== undefined, `a csrf field in the form at ${page}`, text);
    const data = Object.entries(fields).flatMap((pair) => ['--data-urlencode', pair.join('=')]);
    this.scope.note(`${curl(action, '-i', ...data)} --data-urlencode csrf="$csrf"`);
    (await this.#send('POST', action, new URLSearchParams({ csrf, ...fields }).toString())).expect(302);
  }

  async #send(method: string, path: string, body?: string): Promise<HttpReply> {
    const cookies = [...this.#cookies.values()].join('; ');
    const headers = { ...(cookies !== '' && { Cookie: cookies }), ...(body !== undefined && FORM_TYPE) };
    const reply = await this.#pages.send(method, path, { headers, body });
    for (const cookie of reply.headers['set-cookie'] ?? [])
      this.#cookies.set(cookie.replace(/=.*/, ''), cookie.replace(/;.*/, ''));
    return reply;
  }
}
