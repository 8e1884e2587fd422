// Node starts a program by forking itself, which costs more than a whole run of jq. A small shell that lives on does
// it for a fraction of that.
import type { Invocation } from '../../model/launch.js';
import { newestPid, processesSince } from './newcomers.js';
import { StandingShell } from './standing-shell.js';
import { startDirectly, type Starter } from './starter.js';

/** Variables that a shell resets, or will not let be set. */
const SHELLS_OWN = ['IFS', 'OPTIND', 'PPID', 'UID', 'EUID'];

const idleShells: StandingShell[] = [];

/** False for what a shell could not hand on unchanged. */
export function shellCanStart({ args, env, uid }: Invocation): boolean {
  const plainNames = Object.keys(env).every((name) => /^[A-Za-z_]\w*$/.test(name) && !SHELLS_OWN.includes(name));
  return uid === undefined && plainNames && ![...args, ...Object.values(env)].some((text) => text.includes('\0'));
}

/** A shell gives these for a signal, and for a program that it could not start. A program may exit with them too. */
export function isAmbiguous(status: number | null): boolean {
  return status === null || (status >= 126 && status <= 128 + 64);
}

export const startThroughShell: Starter = (invocation, stdin, pipes, onExit) => {
  if (!pipes) return startDirectly(invocation, stdin, pipes, onExit);
  const waiting = idleShells.pop();
  const shell = waiting?.alive ? waiting : new StandingShell();
  const newestBefore = newestPid();
  shell.run(invocation, pipes.paths, (exit) => {
    pipes.handOver();
    onExit(exit);
  });
  return {
    outputs: pipes.outputs,
    hasStragglers: () => processesSince(newestBefore).some((process) => shell.owns(process)),
    // After any trouble, nobody knows what is left in the shell's group, so all of it goes.
    async finish(clean) {
      if (clean && shell.alive) idleShells.push(shell);
      else await shell.kill();
    },
  };
};
