// A run's servers, folders and passwords are gone when it ends. This makes the noted commands bring their own.
import { notedCommands, textOf } from '../drivers/http/repro.js';
import { SOCKET_FUNCTION } from '../drivers/websocket/repro.js';
import type { Note, Remake } from '../model/note.js';
import { DROP_ROOT, NOBODY } from '../system/process/unprivileged.js';
import { literalPattern, withVariables } from '../system/text/shell-variables.js';
import { shellJoin } from '../system/text/shell.js';

const START_SECONDS = 120;

/** Shell functions that noted lines may call, each with the sign that one does. */
const FUNCTIONS: [used: RegExp, definition: string][] = [
  [
    /; await /,
    `await() { name=$1 pid=$! end=$(($(date +%s) + ${START_SECONDS})); shift; servers="$servers $pid"; ` +
      `until timeout 5 "$@" >/dev/null 2>&1; do ` +
      `[ $? = 127 ] && { echo "This needs $1 on PATH." >&2; exit 127; }; ` +
      `kill -0 $pid 2>/dev/null && [ $(date +%s) -lt $end ] || ` +
      `{ echo "Cannot reach $name. Its log:" >&2; tail "$root/log" >&2; exit 1; }; sleep 0.1; done; }\n` +
      `family() ( for pid; do echo $pid; family $(pgrep -P $pid); done )\n` +
      `servers=; trap 'kill $(family $servers 2>/dev/null) 2>/dev/null' EXIT; trap exit INT TERM`,
  ],
  [
    / && unprivileged /,
    `unprivileged() { own=$1; shift; [ "$(id -u)" = 0 ] || exec "$@"; ` +
      `chmod 755 "$own/.."; chown -R ${NOBODY}:${NOBODY} "$own"; exec setpriv ${DROP_ROOT.join(' ')} "$@"; }`,
  ],
  [
    /\bcurl /,
    `curl() { command curl -sSg -m 60 --path-as-is --noproxy '*' -H Accept: -H User-Agent: -H Expect: -w '\\n' "$@"; }`,
  ],
  [/^websocket /m, SOCKET_FUNCTION],
  [/\$\(status\)/, `status() { printf '%s\\n' "$reply" | sed -n '1s/^HTTP[^ ]* \\([0-9]*\\).*/\\1/p'; }`],
  [
    /\$\(field /,
    `field() { printf %s "$reply" | node -p 'String(process.argv[1].split(".").reduce((value, key) => value?.[key], ` +
      `JSON.parse(fs.readFileSync(0, "utf8").replace(/^HTTP.*?\\r\\n\\r\\n/s, ""))))' "$1"; }`,
  ],
];

export interface Perishables {
  /** The run's temporary folders. */
  roots: string[];
  remakes: ReadonlyMap<string, Remake>;
}

/** The shell variables of one repro, by the value that each stands for. */
class Variables {
  readonly names = new Map<string, string>();
  readonly #taken = new Set<string>();

  constructor(private readonly remakes: Perishables['remakes']) {}

  newName = (wanted: string): string => {
    const stem = wanted.replace(/\W|^(?=\d)/g, '_');
    let name = stem;
    for (let count = 2; this.#taken.has(name); count += 1) name = `${stem}${count}`;
    this.#taken.add(name);
    return name;
  };

  /** A note, after the lines that make the values which it is the first to use. */
  withDefinitions(note: Note): Note[] {
    const text = textOf(note);
    const definitions = [...this.remakes].flatMap(([value, { name, command }]) => {
      if (this.names.has(value) || !text.includes(value)) return [];
      const variable = command === undefined ? name : this.newName(name);
      this.names.set(value, variable);
      return command === undefined ? [] : this.withDefinitions(`${variable}=$(${command})`);
    });
    return [...definitions, note];
  }

  putInto(script: string): string {
    const longestFirst = [...this.names.keys()].sort((left, right) => right.length - left.length);
    const values = new RegExp(longestFirst.map(literalPattern).join('|') || '(?!)', 'g');
    return withVariables(script, values, (value) => ({ variable: this.names.get(value) ?? '' }));
  }
}

/** Makes the folders that the commands name. The first root also holds the servers' log. */
function folderCommands(body: string, roots: string[], variables: Variables): string[] {
  const used = roots.filter((root, index) => body.includes(root) || (index === 0 && body.includes('"$root/')));
  for (const root of used) variables.names.set(root, variables.newName('root'));
  const named = used.flatMap((root) => [...new Set(body.match(new RegExp(`${literalPattern(root)}/\\d+`, 'g')))]);
  const folders = named.flatMap((workspace) => ['work', 'home', 'tmp'].map((name) => `${workspace}/${name}`));
  return [
    ...used.map((root) => `${variables.names.get(root) ?? ''}=$(mktemp -d)`),
    ...(folders.length === 0 ? [] : [shellJoin(['mkdir', '-p', ...folders])]),
  ];
}

/** The notes as one command to paste. Plain lines stay as they are; others get a subshell with all that they need. */
export function reproScript(notes: Note[], { roots, remakes }: Perishables): string {
  const variables = new Variables(remakes);
  const defined = notes.flatMap((note) => variables.withDefinitions(note));
  const body = notedCommands(defined, variables.newName).join('\n');
  const folders = folderCommands(body, roots, variables);
  const functions = FUNCTIONS.filter(([used]) => used.test(body)).map(([, definition]) => definition);
  // A trap must not stay in the user's own shell.
  if (variables.names.size + functions.length === 0 && !/^trap /m.test(body)) return body;
  return ['(', ...functions, variables.putInto([...folders, body].join('\n')), ')'].join('\n');
}
