import type { IncomingHttpHeaders } from 'node:http';
import { serveHttp, type Scope } from '@recipkg-tests/core';

export interface Resource {
  body: string | Buffer;
  status?: number;
  headers?: Record<string, string>;
}

export interface Item {
  /** Its guid, and the end of its link. */
  id: string;
  title: string;
  html?: string;
  published?: string;
}

export const FEED_PATH = '/feed.xml';
export const FEED_TITLE = 'Harbour Log';

export const TIDES: Item = { id: 'tides', title: 'Spring tides', published: '2024-03-01T08:00:00Z' };
export const FERRY: Item = { id: 'ferry', title: 'Ferry timetable', published: '2024-03-02T08:00:00Z' };
export const STORM: Item = { id: 'storm', title: 'Storm warning', published: '2024-03-03T08:00:00Z' };

export function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

function isFresh(asked: IncomingHttpHeaders, { headers = {} }: Resource): boolean {
  const [sent, current] =
    asked['if-none-match'] === undefined
      ? [asked['if-modified-since'], headers['Last-Modified']]
      : [asked['if-none-match'], headers.ETag];
  return sent !== undefined && sent === current;
}

/** A loopback web site that one check controls. Its links all lead back to it, as Miniflux follows them for an icon. */
export class Site {
  origin = '';
  readonly #resources = new Map<string, Resource>();
  readonly #requests: { path: string; headers: IncomingHttpHeaders }[] = [];

  private constructor(private readonly scope: Scope) {}

  static async start(scope: Scope): Promise<Site> {
    const site = new Site(scope);
    const { origin } = await serveHttp(scope, ({ url: path = '', headers }, reply) => {
      site.#requests.push({ path, headers });
      const resource = site.#resources.get(path) ?? { status: 404, body: '' };
      if (isFresh(headers, resource)) reply.writeHead(304, resource.headers).end();
      else reply.writeHead(resource.status ?? 200, resource.headers).end(resource.body);
    });
    site.origin = origin;
    return site;
  }

  /** Gives the resource's address. */
  serve(path: string, resource: Resource): string {
    this.#resources.set(path, resource);
    const { status = 200, headers = {}, body } = resource;
    const content = typeof body === 'string' ? body.replace(/\n\s*/g, '') : `base64 ${body.toString('base64')}`;
    this.scope.note(`# ${this.origin}${path} now answers ${status} ${JSON.stringify(headers)} ${content}`);
    return this.origin + path;
  }

  /** Serves an RSS 2.0 feed, and gives its address. */
  publish(
    items: Item[],
    { path = FEED_PATH, headers = {} }: { path?: string; headers?: Resource['headers'] } = {},
  ): string {
    const elements = items.map(
      ({ id, title, html = `<p>Notes on ${id}.</p>`, published = '2024-01-01T00:00:00Z' }) => `
        <item>
          <guid isPermaLink="false">${id}</guid><link>${this.origin}/posts/${id}</link>
          <title>${escapeXml(title)}</title><pubDate>${new Date(published).toUTCString()}</pubDate>
          <description>${escapeXml(html)}</description>
        </item>`,
    );
    return this.serve(path, {
      headers: { 'Content-Type': 'application/rss+xml', ...headers },
      body: `<rss version="2.0"><channel><title>${FEED_TITLE}</title><link>${this.origin}/</link>${elements.join('')}</channel></rss>`,
    });
  }

  /** The headers of each request for a path, oldest first. */
  requests(path = FEED_PATH): IncomingHttpHeaders[] {
    return this.#requests.filter((request) => request.path === path).map(({ headers }) => headers);
  }
}
