import { UsageError, z, type Environment, type Scope } from '@recipkg-tests/core';

const PREFIX = 'RECIPKG_TEST_OPENCLAW_';

export const VARIABLES = {
  [`${PREFIX}CONFIG_VARIANT`]:
    '`legacy` (the default) switches the heartbeat off in the configuration. `current` leaves that field out, for a build that rejects it.',
  [`${PREFIX}READY_PATH`]:
    'A path, such as `/readyz`, that must answer 503 while the gateway starts and then 200. Default: it is ready when its socket listens.',
  [`${PREFIX}START_TIMEOUT`]: 'Seconds for the gateway to become ready. Default: three times `--timeout`.',
  [`${PREFIX}CLI_TIMEOUT`]: 'Seconds for one command or request, other than a turn. Default: `--timeout`.',
  [`${PREFIX}AGENT_TIMEOUT`]: 'Seconds for one turn of the agent. Default: twice `--timeout`.',
};

export interface Settings {
  variant: 'legacy' | 'current';
  readyPath: string | undefined;
  startMs: number;
  cliMs: number;
  agentMs: number;
  stopMs: number;
}

const DAY_SECONDS = 86_400;
const seconds = z.coerce.number().positive().max(DAY_SECONDS);

function parse(variable: Scope['variable'], timeoutMs: number): Settings {
  function read<Value>(name: string, schema: z.ZodType<Value>, wanted: string): Value | undefined {
    const text = variable(PREFIX + name);
    if (text === undefined) return undefined;
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    throw new UsageError(`${PREFIX}${name} is ${JSON.stringify(text)}. Set it to ${wanted}, or unset it.`);
  }
  function timeout(name: string, factor: number): number {
    const given = read(`${name}_TIMEOUT`, seconds, `a number of seconds above 0 and up to ${DAY_SECONDS}`);
    return Math.ceil(given === undefined ? factor * timeoutMs : given * 1000);
  }
  return {
    variant: read('CONFIG_VARIANT', z.enum(['legacy', 'current']), 'legacy or current') ?? 'legacy',
    readyPath: read('READY_PATH', z.string().regex(/^\/[!-~]*$/), 'a path such as /readyz'),
    startMs: timeout('START', 3),
    cliMs: timeout('CLI', 1),
    agentMs: timeout('AGENT', 2),
    stopMs: timeoutMs,
  };
}

export function settingsOf(scope: Scope): Settings {
  return parse(scope.variable, scope.timeoutMs);
}

export function validate(env: Environment): void {
  parse((name) => env[name], 0);
}
