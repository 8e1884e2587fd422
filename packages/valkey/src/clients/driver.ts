// A real client is given a short program, and what that prints is compared with what it printed against upstream.
import {
  clueOf,
  commandLine,
  recorded,
  z,
  type Check,
  type Driver,
  type LaunchResult,
  type Mismatch,
  type Player,
  type Scope,
  type Script,
} from '@recipkg-tests/core';
import { Server } from '../server/server.js';
import { launchOf, type Runtime } from './runtimes.js';

/** A source and a step are a program's text. A reply is the lines that it printed, and then how it ended. */
interface ClientKinds {
  source: string;
  step: string;
  reply: string[];
  expected: string[];
}

export interface Served {
  port: number;
  /** Knows how it was started. */
  scope: Scope;
}

export interface ClientOptions {
  /** Its name in a cause. */
  library: string;
  runtime: Runtime;
  tags?: string[];
  /** Starts what the client talks to. Default: one new server. */
  serve?: (scope: Scope) => Promise<Served>;
}

const ENDS_WELL = 'ends well';

async function oneServer(scope: Scope): Promise<Served> {
  return { port: (await Server.start(scope, { transport: 'tcp' })).service.port, scope };
}

function replyOf({ stdout, stderr, status, problem }: LaunchResult): string[] {
  const lines = stdout.toString().split('\n').filter(Boolean);
  if (problem) return [...lines, `${problem.kind === 'timeout' ? 'hangs' : 'breaks'}: the client ${problem.text}`];
  if (status === 0) return [...lines, ENDS_WELL];
  return lines.some((line) => line.startsWith('throws: ')) ? lines : [...lines, `breaks: ${stderr.toString()}`];
}

function compare(expected: string[], reply: string[]): Mismatch | undefined {
  const at = expected.findIndex((line, index) => line !== reply[index]);
  if (at < 0) return undefined;
  const [wanted = '', actual = 'nothing more'] = [expected[at], reply[at]];
  const [, trouble, complaint = ''] = /^(throws|hangs|breaks): (.*)/s.exec(actual) ?? [];
  const shape = trouble ?? `another result for "${wanted.split(': ', 1).join('')}"`;
  return { shape, clue: trouble === 'throws' ? clueOf(complaint) : undefined, expected: wanted, actual };
}

function playerFor(owner: Scope, { runtime, serve = oneServer }: ClientOptions): Player<ClientKinds> {
  let branch: ReturnType<Scope['branch']> | undefined;
  let served: Served | undefined;
  let command = '';
  return {
    async begin() {
      await branch?.close();
      served = await serve((branch = owner.branch()));
    },
    async play(code) {
      const { program, args, env: libraries } = launchOf(owner, runtime, code);
      const env = { ...libraries, PORT: String(served?.port) };
      command = commandLine(program, { args, env });
      const result = await owner.launch(args, { program, env, quiet: true, timeoutMs: 3 * owner.timeoutMs });
      if (result.problem?.kind === 'start') throw new Error(`${program.path} ${result.problem.text}.`);
      if (result.problem?.kind === 'timeout') owner.runaway();
      return replyOf(result);
    },
    repro: () => served?.scope.repro([command]) ?? '',
  };
}

function clientDriver(options: ClientOptions): Driver<ClientKinds> {
  const name = `a program with ${options.library}`;
  const scriptOf = (step: string, expected?: string[]): Script<ClientKinds> => ({
    source: step,
    cases: [{ name, exchanges: [{ step, expected }] }],
  });
  return {
    needs: ['valkey-server', options.runtime],
    scriptOf: (source) => scriptOf(source),
    open: (scope) => playerFor(scope, options),
    troubleIn: (reply) => (reply.at(-1) === ENDS_WELL ? undefined : reply.join('\n')),
    expectationOf: (reply) => reply,
    compare,
    show: (expected) => expected.join('\n'),
    describe: () => name,
    uses: () => [options.library],
    isRefusal: () => false,
    notation: {
      schema: z.tuple([z.string(), z.array(z.string())]).transform(([code, lines]) => scriptOf(code, lines)),
      write: ({ source, cases }) => [source, cases[0]?.exchanges[0]?.expected],
    },
  };
}

/** Without the indent that it has in our source, which Python would mind. */
function unindented(code: string): string {
  const indent = /\n( *)\S/.exec(code)?.[1] ?? '';
  return code.replaceAll(`\n${indent}`, '\n').trim();
}

/** A check that runs `code` with a real library. See runtimes.ts for what the code may use. */
export function clientCheck(id: string, options: ClientOptions, code: string): Check {
  return recorded(id, clientDriver(options), () => [unindented(code)], { tags: options.tags });
}
