import { join } from 'node:path';
import type { Program, Scope } from '@recipkg-tests/core';
import { SITE, type CLIENT_PROGRAMS } from '../client-pins.js';

export type Runtime = keyof typeof CLIENT_PROGRAMS;

interface Launch {
  program: Program;
  args: string[];
  env: Record<string, string>;
}

// Round each program: `host` and `port`, `show` to print a result, and an error's message in place of its stack.

const NODE_START = `const [host, port] = ["127.0.0.1", Number(process.env.PORT)];
const show = (what, value) => console.log(what + ": " + JSON.stringify(value));
const code = (promise) => promise.then(() => "no error", (error) => /[A-Z]{3,}/.exec(error.message)?.[0]);
const fail = (error) => { console.log("throws: " + (error?.message ?? error)); process.exit(1); };
process.on("uncaughtException", fail);
(async () => {`;

const PYTHON_START = `import os, sys, redis
host, port = "127.0.0.1", int(os.environ["PORT"])
def show(what: str, value: object) -> None: print(f"{what}: {value!r}", flush=True)
sys.excepthook = lambda kind, error, _: print(f"throws: {kind.__name__}: {error}")`;

/** How to run a program's text with the pinned libraries. */
export function launchOf(scope: Scope, runtime: Runtime, code: string): Launch {
  const pinned = scope.program(runtime);
  if (runtime === 'redis-py') {
    const env = { PYTHONPATH: join(pinned.path, '../..', SITE) };
    return { program: pinned, args: ['-c', `${PYTHON_START}\n${code}`], env };
  }
  return {
    program: { ...pinned, path: process.execPath },
    args: ['-e', `${NODE_START}\n${code}\n})().then(() => process.exit(), fail);`],
    env: { NODE_PATH: join(pinned.path, 'node_modules') },
  };
}
