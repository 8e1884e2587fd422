import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { existsSync, openSync, readSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import type { Invocation } from '../../model/launch.js';
import { describeProcess, listProcesses } from './census.js';
import { adoptGroup, killGroup } from './groups.js';
import { startDirectly, type Exit, type Starter } from './starter.js';

// Node starts a program by forking itself, which costs more than a whole run of jq. A small shell that lives on does
// it for a fraction of that. Its group holds only itself and the one launch under way, and dies whole on any problem.

const idle: Shell[] = [];

/** Past this many new process ids, it is quicker to look at every process. */
const MAX_IDS_TO_PROBE = 200;

let loadAverage: number | undefined;
const loadAverageText = Buffer.alloc(128);

/** The id of the newest process on the system. */
function newestPid(): number {
  loadAverage ??= openSync('/proc/loadavg', 'r');
  const text = loadAverageText.toString('latin1', 0, readSync(loadAverage, loadAverageText, 0, 128, 0));
  return Number(text.slice(text.lastIndexOf(' ')));
}

function quote(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

class Shell {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #disown: () => void;
  #onExit: ((exit: Exit) => void) | undefined;
  alive = true;

  constructor() {
    this.#child = spawn('/bin/sh', [], { cwd: '/', env: {}, stdio: ['pipe', 'pipe', 'ignore'], detached: true });
    this.#disown = this.#child.pid === undefined ? () => undefined : adoptGroup(this.#child.pid);
    const died = (): void => {
      this.alive = false;
      this.#onExit?.({ status: null });
    };
    this.#child.on('error', died).on('exit', died);
    this.#child.stdin.on('error', () => undefined);
    this.#child.stdout.on('data', (status: Buffer) => this.#onExit?.({ status: Number(status.toString()) }));
    // It ends by itself when we do. While it works, the launch's deadline keeps this process alive.
    this.#child.unref();
    for (const stream of [this.#child.stdin, this.#child.stdout]) if (stream instanceof Socket) stream.unref();
  }

  run({ path, args, cwd, env }: Invocation, [stdin, stdout, stderr]: string[], onExit: (exit: Exit) => void): void {
    this.#onExit = onExit;
    const assignments = Object.entries(env).map(([name, value]) => `${name}=${quote(value)}`);
    const command = [...assignments, ...[path, ...args].map(quote), `<${stdin} >${stdout} 2>${stderr}`].join(' ');
    this.#child.stdin.write(`if cd ${quote(cwd)}; then unset PWD OLDPWD; ${command}; echo $?; else echo 127; fi\n`);
  }

  /** Whether its group has a process other than itself. Any such is younger than `after`. */
  hasCompany(after: number): boolean {
    const { pid } = this.#child;
    const newest = newestPid();
    if (newest <= after || newest - after > MAX_IDS_TO_PROBE) {
      return listProcesses().some((info) => info.group === pid && info.pid !== pid);
    }
    for (let id = after + 1; id <= newest; id += 1) {
      // Ids are reused, so the range may pass over the shell's own.
      if (id !== pid && existsSync(`/proc/${id}`) && describeProcess(id)?.group === pid) return true;
    }
    return false;
  }

  async release(clean: boolean): Promise<void> {
    this.#onExit = undefined;
    if (clean && this.alive) return void idle.push(this);
    if (this.#child.pid !== undefined) await killGroup(this.#child.pid);
    this.#child.stdin.destroy();
    this.#disown();
  }
}

/** False for what a shell could not hand on unchanged. */
export function shellCanStart({ args, env, uid }: Invocation): boolean {
  const plainNames = Object.keys(env).every((name) => /^(?!(IFS|OPTIND|PPID|UID|EUID)$)[A-Za-z_]\w*$/.test(name));
  return uid === undefined && plainNames && ![...args, ...Object.values(env)].some((text) => text.includes('\0'));
}

/** A shell gives these for a signal, and for a program that it could not start. A program may exit with them too. */
export function isAmbiguous(status: number | null): boolean {
  return status === null || (status >= 126 && status <= 128 + 64);
}

export const startThroughShell: Starter = (invocation, stdin, pipes, onExit) => {
  if (!pipes) return startDirectly(invocation, stdin, pipes, onExit);
  let shell = idle.pop();
  if (!shell?.alive) shell = new Shell();
  const before = newestPid();
  shell.run(invocation, pipes.paths, (exit) => {
    pipes.handOver();
    onExit(exit);
  });
  return {
    outputs: pipes.outputs,
    hasStragglers: () => shell.hasCompany(before),
    finish: (clean) => shell.release(clean),
  };
};
