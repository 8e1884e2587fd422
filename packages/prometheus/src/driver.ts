import {
  httpDriver,
  recorded,
  type Check,
  type Fixture,
  type HttpApi,
  type HttpDriverOptions,
  type HttpServer,
  type HttpStep,
} from '@recipkg-tests/core';
import { parameter } from './promql/query.js';
import { tidy } from './tidy.js';

const because = (reason: string, ...fields: string[]): Record<string, string> =>
  Object.fromEntries(fields.map((field) => [field, reason]));

const API = {
  prefix: '/api/v1',
  given: ['site'],
  onlyReads: ({ request }) => request.startsWith('GET '),
  objects: {
    envelope: { has: ['status'], sometimes: ['data', 'error', 'errorType', 'warnings', 'infos'] },
    result: { has: ['resultType', 'result'], sometimes: ['stats'] },
    target: { has: ['scrapeUrl', 'health'] },
    group: { has: ['rules', 'interval'] },
    rule: { has: ['query', 'health'], sometimes: ['lastError', 'labels', 'keepFiringFor'] },
    alert: { has: ['state', 'activeAt'] },
  },
  varies: {
    ...because('It is measured.', 'lastScrapeDuration', 'evaluationTime'),
    ...because("It is set only after all of the group's rules have run.", 'group.lastEvaluation'),
    ...because('It has the name of the machine.', 'globalUrl'),
  },
  errorText: ['error'],
  tidy,
} satisfies Omit<HttpApi, 'start'>;

type Manner = Pick<HttpDriverOptions, 'wording' | 'exactFields' | 'ownServer' | 'signIn' | 'headers'> & {
  quirk?: boolean;
  covers?: string[];
};

/**
 * For a check whose server has only the settings that it is about, and ends with it. A build that refuses one setting
 * does not start, and would else fail the checks of all the others.
 */
export const ALONE: Manner = { ownServer: true };

/** A check of one conversation, recorded from upstream. A text is a request with nothing more to it. */
export function conversation(
  id: string,
  start: Fixture<HttpServer>,
  steps: () => (string | HttpStep | (string | HttpStep)[])[],
  { quirk, covers, ...manner }: Manner = {},
): Check {
  const tags = manner.wording ? ['wording'] : quirk || manner.exactFields ? ['quirk'] : [];
  const stepsOf = (): HttpStep[] =>
    steps()
      .flat()
      .map((step) => (typeof step === 'string' ? { request: step } : step));
  const http = httpDriver({ ...API, ...manner, start });
  // Nearly every request is anonymous, so that would be named as the cause of any fault of the API.
  const uses: typeof http.uses = (step, surface) => http.uses(step, surface).filter((name) => name !== 'as nobody');
  return recorded(id, { ...http, uses }, () => [{ name: 'requests', steps: stepsOf() }], {
    tags,
    covers,
  });
}

/** A request outside `/api/v1`. */
export function atRoot(request: string, rest: Partial<HttpStep> = {}): HttpStep {
  return { request, to: 'origin', ...rest };
}

export function waitFor(request: string, field: string, is: string | number): HttpStep {
  return { request, until: { field, is } };
}

/** An instant query of the present, repeated until its first series has this value. */
export function becomes(expr: string, value: number): HttpStep {
  return waitFor(`GET /query?query=${parameter(expr)}`, 'data.result.0.value.1', String(value));
}

/** The same, until it has so many series. */
export function counts(expr: string, series: number): HttpStep {
  return waitFor(`GET /query?query=${parameter(expr)}`, 'data.result.length', series);
}
