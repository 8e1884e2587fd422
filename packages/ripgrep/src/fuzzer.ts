import { commandDriver, fuzzer, z, type CommandInput, type FastCheck, type Files } from '@recipkg-tests/core';
import { lines, NO_SYSTEM_GIT, terminalFor } from './cases.js';
import { COMMON_FLAGS } from './common-flags.js';
import { RIPGREP } from './driver.js';

const searchSchema = z.strictObject({
  flags: z.array(z.string()),
  /** The pattern, in parts that can be left out one by one. */
  pattern: z.array(z.string()),
  /** Each file's text, in parts too. */
  files: z.array(z.tuple([z.string(), z.array(z.string())])),
  rules: z.array(z.tuple([z.string(), z.string()])),
  how: z.enum(['folder', 'named', 'stdin']),
});

type Search = z.infer<typeof searchSchema>;

const words = (text: string): string[] => text.split(' ');

const FLAGS = [
  ...Object.values(COMMON_FLAGS),
  ...words('-m1 -A2 -C1 -M3 -r$1 --replace= -u -uu -. --binary -d1 -tc -Tpy -g*.c -g!sub --iglob=*.PY --files'),
  ...words('--include-zero --max-columns-preview --multiline-dotall --no-ignore-vcs --no-ignore-dot --no-heading'),
  ...words('--max-filesize=20 --no-context-separator --field-match-separator=| --path-separator=+ -Elatin1'),
];
const ATOMS = [...words(String.raw`a b cat Cat é . \w \W \d \s \S [a-c] [^a] \p{Lu} (a|b) (cat|c) (?i:a) \.`), ' '];
const ANCHORS = words(String.raw`^ $ \b \B | \n`);
const TEXT = [...words('a b ab cat Cat CAT concat é É 7 . - _ \t \n \n \n \n \r\n'), ' ', ' '];
const NAMES = words('a.c b.py C.PY .hidden sub/a.c sub/d sub/deep/b.py');
const RULE_FILES = words('.gitignore .ignore .rgignore sub/.gitignore sub/.ignore .git/info/exclude');
const RULES = words('*.c !*.c /a.c !a.c sub/ !sub/ sub/* **/b.py deep !.hidden * ?.py sub/**/*.py [a-b].*');

function searches(fc: typeof FastCheck): FastCheck.Arbitrary<Search> {
  const oneOf = (pool: string[]): FastCheck.Arbitrary<string> => fc.constantFrom(...pool);
  const repeated = fc
    .tuple(oneOf(ATOMS), oneOf(['', '', '', '+', '*', '?', '+?', '{2}']))
    .map((parts) => parts.join(''));
  const piece = fc.oneof({ arbitrary: repeated, weight: 4 }, { arbitrary: oneOf(ANCHORS), weight: 1 });
  const part = fc.oneof({ arbitrary: oneOf(TEXT), weight: 150 }, { arbitrary: fc.constant('\0'), weight: 1 });
  const file = fc.tuple(oneOf(NAMES), fc.array(part, { maxLength: 40, size: 'max' }));
  return fc.record({
    flags: fc.uniqueArray(oneOf(FLAGS), { maxLength: 5 }),
    pattern: fc.array(piece, { minLength: 1, maxLength: 3 }),
    files: fc.uniqueArray(file, { minLength: 1, maxLength: 4, selector: ([name]) => name }),
    rules: fc.array(fc.tuple(oneOf(RULE_FILES), oneOf(RULES)), { maxLength: 3 }),
    how: fc.constantFrom('folder', 'folder', 'named', 'stdin'),
  });
}

function toInput({ flags, pattern, files, rules, how }: Search): CommandInput {
  const args = [...flags, '-e', pattern.join('')];
  const env = terminalFor(flags);
  const tree: Files = Object.fromEntries(files.map(([name, parts]) => [name, parts.join('')]));
  if (how === 'stdin') return { args, env, stdin: files[0]?.[1].join('') ?? '' };
  if (how === 'named' && files.length === 1) return { args: [...args, ...Object.keys(tree)], env, files: tree };
  for (const [name] of rules) tree[name] = lines(...rules.flatMap(([file, rule]) => (file === name ? rule : [])));
  if (rules.some(([name]) => name.includes('.git'))) tree['.git'] = { directory: true };
  const paths = how === 'named' ? files.map(([name]) => name) : [];
  return {
    args: [...args, '--sort=path', ...paths],
    files: tree,
    env: '.git' in tree ? { ...env, ...NO_SYSTEM_GIT } : env,
  };
}

export default fuzzer(commandDriver<Search>({ ...RIPGREP, dialect: { schema: searchSchema, toInput } }), {
  paste: (search, expected) => `${JSON.stringify({ ...toInput(search), ...expected })},`,
  arbitrary: searches,
  features: ({ flags, rules }) => [...flags, ...(rules.length > 0 ? ['ignore rules'] : [])],
});
