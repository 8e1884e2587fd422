import { topic } from '@recipkg-tests/core';
import { checksOf, REPO, repository, story, type Area } from '../../scenes/area.js';
import { anyone, get, op, owner, trying, words } from '../../scenes/steps.js';

const TEXTS = [
  '# Tides\n## Tides\n## Küste & *sea*\nSetext\n---',
  'One\ntwo  \nthree\\\nfour\r\n\r\nfive',
  '*a* **b** ***c*** ~~d~~ `e` snake_case_name 2*3*4',
  '- [ ] open\n- [x] done\n  1. inner\n  2. more\n\n7) seven',
  '| Port | Depth |\n|:--|--:|\n| a \\| b | `3` |\n| short |',
  '> quoted\nlazy\n\n> [!WARNING]\n> Rocks',
  '```\n<b> & #1\n```\n\n    indented',
  '[near](docs/a.md) [root](/docs/a.md) [up](../a.md) [part](#Tides) [far](https://ships.invalid "Title")',
  '![mark](img/a%20b.png) [![b](b.png)](https://ships.invalid)',
  'https://ships.invalid/a_(b)?c=d&e. www.ships.invalid <pilot@ships.invalid> pilot@ships.invalid',
  '<script>x()</script><b onclick="x()">bold</b> <a href="javascript:x()">a</a> <iframe src="a"></iframe> <!-- note -->',
  '<details open><summary>More</summary>\n\n*Inside*\n\n</details> <kbd>K</kbd> <span style="color:red;position:fixed">s</span>',
  'Note[^a] and[^none].\n\n[^a]: Below.',
  ':anchor: :+1: :absent: ⚓ a:smile:b',
  '#1 #987654 {owner}/charts#1 `#1` a#1 (#1)',
  '@{reader} @absent a@{reader} `@{reader}`',
  '[[Tide tables]] [[Name|Page]]',
  '$a^2$ costs $5 and $6\n\n$$\nb_1\n$$',
  '&amp; &copy; &#35; &absent; < > " \' \\* \u0000',
  'Term\n: Meaning\n\n***\n\n`#cc3300`',
  '',
];
const Context = '/{owner}/charts';
const sample = { Text: 'See #1\nand [this](a.md)', Mode: 'gfm', Context };
const modes = [...trying('Mode', 'markdown', 'comment', 'wiki', 'absent'), { Wiki: true }, { Context: '' }];
const scene = [...repository({ private: false }), owner(`POST ${REPO}/issues`, { title: 'Shoal' })];

export const texts: Area = {
  name: 'renderers-and-templates',
  steps: scene,
  costly: [],
  operations: [
    op(owner('POST /markdown', sample), { bodies: modes, without: ['again'] }),
    op(owner('POST /markup', sample), {
      without: ['again'],
      bodies: [
        ...modes,
        ...words('docs/a.md a.txt').map((FilePath) => ({ Mode: 'file', FilePath })),
        { Mode: 'file', FilePath: 'a.csv', Text: 'a,b\n1,"2,<3>"\n' },
        { Mode: 'file', FilePath: 'a.org', Text: '* Head\n/slanted/\n' },
      ],
    }),
    op(owner('POST /markdown/raw', undefined, { body: '# Raw\n#1 *a*' }), { without: ['again'] }),
    ...words(`/settings/api /settings/attachment /settings/repository /settings/ui /gitignore/templates/Go /label/templates
      /label/templates/Default /licenses/MIT`).map((path) => get(path, [], { others: [undefined, 'owner:narrow'] })),
  ],
};

export default topic('texts', [
  ...checksOf(texts),
  ...words('markdown comment').map((Mode) =>
    story(`awkward-markdown-renders-alike-as-${Mode === 'comment' ? 'a-comment' : 'a-document'}`, {
      scene,
      steps: TEXTS.map((Text) => owner('POST /markup', { Text, Mode, Context })),
    }),
  ),
  story('the-bundled-templates-are-upstreams', {
    tags: ['quirk'],
    scene: [],
    steps: words('/gitignore/templates /licenses').map((path) => anyone(`GET ${path}`)),
  }),
]);
