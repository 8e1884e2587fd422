import type { Witness } from '../http/fault.js';
import { textAt } from '../http/json.js';
import { escaped, onDocuments, onEntries, REPORTS } from './plants.js';
import { fieldWitness, rss, type MinifluxFault, type Stage } from './stage.js';

const OPENED = '(?:<|&lt;)';
const ATTRIBUTES = '(?:\\s(?:(?!&gt;)[^>])*)?(?:>|&gt;)';
const STYLE_TAG = new RegExp(`${OPENED}/?style${ATTRIBUTES}`, 'gi');
const FILLED_FRAME = new RegExp(`${OPENED}iframe${ATTRIBUTES}([^]*?)${OPENED}/iframe`, 'gi');
const fallbacksByFrameUrl = new Map<string, string>();

function contentWitness(html: string): Witness<Stage> {
  return fieldWitness('content', rss(`<title>One</title><description>${escaped(html)}</description>`));
}

function splitAtEveryComma(srcset: string, base: string): string {
  if (!/,\S/.test(srcset)) return srcset;
  const candidates = srcset.split(',').map((candidate) => candidate.trim().split(' '));
  return candidates
    .map(([url = '', ...size]) => [URL.canParse(url, base) ? new URL(url, base).href : url, ...size].join(' '))
    .join(', ');
}

/** The last part of a frame's address, which survives Miniflux's change of host. */
function frameKey(tag: string): string {
  return /src=(?:["']|&quot;)[^"'&?]*\/([^"'&?]+)/.exec(tag)?.[1] ?? '';
}

export const contentFaults: MinifluxFault[] = [
  {
    id: 'miniflux-horizontal-rule-dropped',
    mistake: "Horizontal rules are removed from an entry's content.",
    source: `${REPORTS}/issues/3040`,
    witness: contentWitness('<p>Above</p><hr><p>Below</p>'),
    incoming: onEntries((entry) => (entry.content = textAt(entry, 'content').replace(/<hr\s*\/?>/g, ''))),
  },
  {
    id: 'miniflux-srcset-split-inside-url',
    mistake: 'An address in srcset is broken into several at its commas.',
    source: `${REPORTS}/issues/1442`,
    witness: contentWitness('<img srcset="https://example.invalid/fit/w_400,q_80/a.png 400w">'),
    incoming: onEntries((entry) => {
      entry.content = textAt(entry, 'content').replace(/(?<= srcset=")[^"]*/g, (srcset) =>
        splitAtEveryComma(srcset, textAt(entry, 'url')),
      );
    }),
  },
  {
    id: 'miniflux-style-rules-shown',
    mistake: 'The tags of a style element are removed, but its rules stay behind as text.',
    source: `${REPORTS}/pull/158`,
    witness: contentWitness('<style>p { color: red }</style><p>Words</p>'),
    outgoing: onDocuments((text) =>
      /<(rss|feed|rdf:RDF)[\s>]|jsonfeed\.org/.test(text) ? text.replace(STYLE_TAG, '') : text,
    ),
  },
  {
    id: 'miniflux-frame-fallback-escaped',
    mistake: 'The markup inside an allowed iframe is returned as escaped text.',
    source: `${REPORTS}/issues/1016`,
    witness: contentWitness('<iframe src="https://player.vimeo.com/video/1"><b>Watch</b></iframe>'),
    outgoing: onDocuments((text) => {
      for (const [frame, inner = ''] of text.matchAll(FILLED_FRAME)) {
        const markup = frame.startsWith('<') ? escaped(inner) : inner;
        fallbacksByFrameUrl.set(frameKey(frame), Buffer.from(markup, 'latin1').toString());
      }
      return text;
    }),
    incoming: onEntries((entry) => {
      entry.content = textAt(entry, 'content').replace(
        /<iframe[^>]*>(?=<\/iframe>)/g,
        (tag) => tag + (fallbacksByFrameUrl.get(frameKey(tag)) ?? ''),
      );
    }),
  },
];
