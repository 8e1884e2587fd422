// A run's servers, folders and passwords are gone when it ends. This makes the noted commands bring their own.
import { commandLine } from '../drivers/command/repro.js';
import type { Workspace } from '../model/files.js';
import type { LaunchOptions } from '../model/launch.js';
import type { Program } from '../model/program.js';
import { DROP_ROOT, NOBODY } from '../system/process/unprivileged.js';
import { literalPattern, withVariables } from '../system/text/shell-variables.js';
import { printfCommand, shellJoin, shellQuote } from '../system/text/shell.js';

const START_SECONDS = 60;

/** Shell functions that noted lines may call, each with the sign that one does. */
const FUNCTIONS: [used: RegExp, definition: string][] = [
  [
    /; await /,
    `await() { name=$1 pid=$! end=$(($(date +%s) + ${START_SECONDS})); shift; servers="$servers $pid"; ` +
      `until timeout 5 "$@" >/dev/null 2>&1; do ` +
      `[ $? = 127 ] && { echo "This needs $1 on PATH." >&2; exit 127; }; ` +
      `kill -0 $pid 2>/dev/null && [ $(date +%s) -lt $end ] || ` +
      `{ echo "Cannot reach $name. Its log:" >&2; tail "$root/log" >&2; exit 1; }; sleep 0.1; done; }\n` +
      `servers=; trap 'kill $servers 2>/dev/null' EXIT; trap exit INT TERM`,
  ],
  [
    / && unprivileged /,
    `unprivileged() { [ "$(id -u)" = 0 ] || exec "$@"; chown -R ${NOBODY}:${NOBODY} "$root"; ` +
      `exec setpriv ${DROP_ROOT.join(' ')} "$@"; }`,
  ],
  [/\bcurl /, `curl() { command curl -sSg -m 60 --path-as-is --noproxy '*' -H Accept: -H User-Agent: "$@"; }`],
  [
    /\$\(field /,
    `field() { printf %s "$reply" | node -p 'process.argv[1].split(".").reduce((value, key) => value?.[key], ` +
      `JSON.parse(fs.readFileSync(0, "utf8")))' "$1"; }`,
  ],
];

export interface Perishables {
  /** The run's temporary folders. */
  roots: string[];
  /** Credentials, each with a command that makes another. */
  secrets: ReadonlyMap<string, string>;
}

function variablesFor(body: string, { roots, secrets }: Perishables): Map<string, [name: string, command: string]> {
  const variables = new Map<string, [string, string]>();
  for (const [index, root] of roots.entries())
    if (body.includes(root)) variables.set(root, [variables.size === 0 ? 'root' : `root${index + 1}`, 'mktemp -d']);
  const used = [...secrets].filter(([secret]) => body.includes(secret));
  for (const [index, [secret, command]] of used.entries()) variables.set(secret, [`secret${index + 1}`, command]);
  return variables;
}

/** Makes each workspace that the commands name. */
function workspaceCommands(body: string, roots: string[]): string[] {
  const named = roots.flatMap((root) => [...new Set(body.match(new RegExp(`${literalPattern(root)}/\\d+`, 'g')))]);
  const folders = named.flatMap((workspace) => ['work', 'home', 'tmp'].map((name) => `${workspace}/${name}`));
  return folders.length === 0 ? [] : [shellJoin(['mkdir', '-p', ...folders])];
}

/** The lines as one command to paste. Plain lines stay as they are; others get a subshell with all that they need. */
export function reproScript(lines: string[], perishables: Perishables): string {
  const noted = lines.join('\n');
  const body = [...workspaceCommands(noted, perishables.roots), noted].join('\n');
  const variables = variablesFor(body, perishables);
  const definitions = FUNCTIONS.filter(([used]) => used.test(noted)).map(([, definition]) => definition);
  // A trap must not stay in the user's own shell.
  if (variables.size + definitions.length === 0 && !/^trap /m.test(noted)) return noted;
  const assignments = [...variables.values()].map(([name, command]) => `${name}=$(${command})`);
  const values = new RegExp([...variables.keys()].map(literalPattern).join('|') || '(?!)', 'g');
  const commands = withVariables(body, values, (value) => ({ variable: variables.get(value)?.[0] ?? '' }));
  return ['(', ...definitions, ...assignments, commands, ')'].join('\n');
}

type Placed = LaunchOptions & { args: string[]; workspace: Workspace };

/** A launch in its own folder and with its own HOME, as a server needs. */
export function placedCommand({ path, args }: Program, launch: Placed): string {
  const env = { HOME: launch.workspace.home, TZ: 'UTC', ...launch.env };
  const assignments = Object.entries(env).map(([name, value]) => `${name}=${shellQuote(value)}`);
  const command = ['env', ...assignments, shellJoin([path, ...args, ...launch.args])].join(' ');
  return `(cd ${shellQuote(launch.cwd ?? launch.workspace.directory)} && ${launch.unprivileged ? 'unprivileged' : 'exec'} ${command})`;
}

export function launchCommand(program: Program, launch: Placed): string {
  if (!launch.unprivileged) return commandLine(program, launch);
  const command = placedCommand(program, launch);
  return launch.stdin === undefined ? command : `${printfCommand(launch.stdin)} | ${command}`;
}

function variableOf(service: string): string {
  return service.replace(/^the /, '').replace(/\W|^(?=\d)/g, '_');
}

/** Starts a server in the background, and waits until `ready` succeeds. */
export function startCommands(service: string, command: string, ready: string[]): string[] {
  return [
    `${command} </dev/null >"$root/log" 2>&1 &`,
    `${variableOf(service)}=$!; await ${shellJoin([service, ...ready])}`,
  ];
}

export function stopCommand(service: string, signal: NodeJS.Signals): string {
  return `kill -${signal.slice(3)} $${variableOf(service)}; wait $${variableOf(service)}`;
}
