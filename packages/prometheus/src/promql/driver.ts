import {
  httpDriver,
  z,
  type Driver,
  type Fixture,
  type HttpServer,
  type HttpStep,
  type Script,
} from '@recipkg-tests/core';
import { compareResults, judgedPart, type Manner } from './compare.js';
import { expressionIn, nameOf, querySchema, stepOf, type Query } from './query.js';
import { resultOf, resultSchema, showResult, type Result } from './result.js';
import { featuresOf } from './uses.js';

export interface QueryKinds {
  source: Query;
  step: HttpStep;
  reply: Result;
  expected: Result;
}

function scriptOf(source: Query, expected?: Result): Script<QueryKinds> {
  return { source, cases: [{ name: nameOf(source), exchanges: [{ step: stepOf(source), expected }] }] };
}

const rowSchema = z.tuple([querySchema, resultSchema]).transform(([query, result]) => scriptOf(query, result));

/** A case is one query. The HTTP driver sends it and writes its repro; this one knows what a result means. */
export function queryDriver(start: Fixture<HttpServer>, manner: Manner = {}): Driver<QueryKinds> {
  const http = httpDriver({ start, prefix: '/api/v1' });
  return {
    scriptOf: (query) => scriptOf(query),
    async open(scope) {
      const player = await http.open(scope);
      const asConversation = (query: Query): ReturnType<typeof http.scriptOf> =>
        http.scriptOf({ name: 'query', steps: [stepOf(query)] });
      let isOrdered = false;
      return {
        begin({ source }) {
          isOrdered = source.ordered ?? source.range !== undefined;
          return player.begin(asConversation(source));
        },
        canPlay: player.canPlay,
        play: async (step) => resultOf(await player.play(step), isOrdered),
        repro: (steps, { source }) => player.repro(steps, asConversation(source)),
      };
    },
    troubleIn: ({ malformed }) => (malformed === undefined ? undefined : `a reply that is no result: ${malformed}`),
    expectationOf: (reply) => judgedPart(reply, manner),
    compare: (expected, reply) => compareResults(expected, reply, manner),
    show: showResult,
    describe: http.describe,
    uses: (step) => [...featuresOf(expressionIn(step)), step.request.replace(/\?.*/s, '')],
    isRefusal: ({ status = 200 }) => status >= 400,
    notation: { schema: rowSchema, write: ({ source, cases }) => [source, cases[0]?.exchanges[0]?.expected] },
  };
}
