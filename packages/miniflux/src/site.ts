import { HttpClient, site, z, type Page, type Scope } from '@recipkg-tests/core';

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

const visitsSchema = z.object({ requests: z.array(z.object({ headers: z.record(z.string(), z.unknown()) })) });

/** A loopback web site that one check controls. Its links all lead back to it, as Miniflux follows them for an icon. */
export class Site {
  private constructor(private readonly http: HttpClient) {}

  static async start(scope: Scope): Promise<Site> {
    return new Site(new HttpClient(scope, await site.port(scope)));
  }

  get origin(): string {
    return this.http.origin;
  }

  /** Gives the page's address. */
  async serve(path: string, page: Page): Promise<string> {
    (await this.http.put(`/.site${path}`, page)).expect(204);
    return this.origin + path;
  }

  /** Serves an RSS 2.0 feed, and gives its address. */
  publish(
    items: Item[],
    { path = FEED_PATH, headers = {} }: { path?: string; headers?: Page['headers'] } = {},
  ): Promise<string> {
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
  async requests(path = FEED_PATH): Promise<Record<string, unknown>[]> {
    const { requests } = (await this.http.get(`/.site${path}`)).expect(200).json(visitsSchema);
    return requests.map(({ headers }) => headers);
  }
}
