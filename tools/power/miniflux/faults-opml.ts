import { must } from '../http/client.js';
import { listOf, textAt } from '../http/json.js';
import { editText } from '../http/message.js';
import { REPORTS } from './plants.js';
import { PLAIN_FEED, type MinifluxFault, type Stage } from './stage.js';

const OUTLINE_TAG = /<\/outline\s*>|<outline(?:"[^"]*"|'[^']*'|[^>"'])*>/g;

/** Imports one feed inside the folders, and gives the category of each feed that the user then has. */
async function importInside({ api, publish }: Stage, folders: string[]): Promise<string[]> {
  const feed = `<outline text="News" xmlUrl="${publish('/feed', { body: PLAIN_FEED })}"/>`;
  const outlines = folders.reduceRight((inner, folder) => `<outline ${folder}>${inner}</outline>`, feed);
  await must(api('POST /import', `<opml version="2.0"><body>${outlines}</body></opml>`));
  return listOf(await must(api('GET /feeds'))).map((imported) => textAt(imported, 'category.title'));
}

function withoutDeepOutlines(text: string): string {
  let depth = 0;
  return text.replace(OUTLINE_TAG, (tag) => {
    if (tag.startsWith('</')) depth -= 1;
    const kept = depth < 2 ? tag : '';
    if (!tag.startsWith('</') && !tag.endsWith('/>')) depth += 1;
    return kept;
  });
}

export const opmlFaults: MinifluxFault[] = [
  {
    id: 'miniflux-opml-folder-title-ignored',
    mistake: 'An OPML folder that has a title but no text does not become a category.',
    source: `${REPORTS}/pull/2392`,
    witness: { method: 'POST', path: '/v1/import', show: (stage) => importInside(stage, ['title="Science"']) },
    incoming: {
      routes: ['POST /v1/import'],
      request: (call) =>
        editText(call, (text) =>
          text.replace(OUTLINE_TAG, (tag) =>
            /\s(text|xmlUrl)=/.test(tag) ? tag : tag.replace(/\stitle=("[^"]*"|'[^']*')/, ''),
          ),
        ),
    },
  },
  {
    id: 'miniflux-opml-partly-imported',
    mistake: 'Only some feeds of a valid OPML file are imported: those in a folder within a folder are left out.',
    source: `${REPORTS}/issues/1422`,
    witness: {
      method: 'POST',
      path: '/v1/import',
      show: (stage) => importInside(stage, ['text="Mine"', 'text="Science"']),
    },
    incoming: { routes: ['POST /v1/import'], request: (call) => editText(call, withoutDeepOutlines) },
  },
];
