import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import type { Invocation } from '../../model/launch.js';
import { singleQuote } from '../text/shell.js';
import type { ProcessInfo } from './census.js';
import { adoptGroup, killGroup } from './groups.js';
import type { Pipes } from './pipes.js';
import type { Exit } from './starter.js';

/** A line of sh that runs the program with just its own variables, and then prints its status. */
function scriptFor({ path, args, cwd, env }: Invocation, [stdin, stdout, stderr]: Pipes['paths']): string {
  const assignments = Object.entries(env).map(([name, value]) => `${name}=${singleQuote(value)}`);
  const command = [...assignments, ...[path, ...args].map(singleQuote), `<${stdin} >${stdout} 2>${stderr}`].join(' ');
  return `if cd ${singleQuote(cwd)}; then unset PWD OLDPWD; ${command}; echo $?; else echo 127; fi\n`;
}

/** A sh that lives on and runs one program at a time. Its process group holds only itself and that program. */
export class StandingShell {
  alive = true;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #disown: (() => void) | undefined;
  #onExit: ((exit: Exit) => void) | undefined;

  constructor() {
    const child = spawn('/bin/sh', [], { cwd: '/', env: {}, stdio: ['pipe', 'pipe', 'ignore'], detached: true });
    this.#child = child;
    this.#disown = child.pid === undefined ? undefined : adoptGroup(child.pid);
    const died = (): void => {
      this.alive = false;
      this.#report({ status: null });
    };
    child.on('error', died).on('exit', died);
    child.stdin.on('error', () => undefined);
    child.stdout.on('data', (status: Buffer) => this.#report({ status: Number(status.toString()) }));
    // It ends by itself when we do. While it works, the launch's deadline keeps this process alive.
    child.unref();
    for (const stream of [child.stdin, child.stdout]) if (stream instanceof Socket) stream.unref();
  }

  run(invocation: Invocation, streams: Pipes['paths'], onExit: (exit: Exit) => void): void {
    this.#onExit = onExit;
    this.#child.stdin.write(scriptFor(invocation, streams));
  }

  /** Whether this is a process that the shell started, or one of its descendants. */
  owns({ pid, group }: ProcessInfo): boolean {
    return group === this.#child.pid && pid !== this.#child.pid;
  }

  /** Ends the shell and all that it started. */
  async kill(): Promise<void> {
    this.#onExit = undefined;
    if (this.#child.pid !== undefined) await killGroup(this.#child.pid);
    this.#child.stdin.destroy();
    this.#disown?.();
  }

  #report(exit: Exit): void {
    const listener = this.#onExit;
    this.#onExit = undefined;
    listener?.(exit);
  }
}
