import type { Driver } from '../../model/driver.js';
import type { HttpDriverOptions, HttpKinds } from '../../model/http.js';
import { refuseUnknownKeys } from '../../system/text/keys.js';
import { withoutWording } from './answer.js';
import { compareAnswers, showAnswer } from './compare.js';
import { describeStep, scriptOfConversation, smallerConversations } from './conversation.js';
import { conversationNotation } from './notation.js';
import { usesOfStep } from './operations.js';
import { HttpPlayer } from './player.js';
import { splitRequest } from './request.js';

const OPTION_KEYS = [
  ...['start', 'prefix', 'given', 'join', 'signIn', 'headers'],
  ...['objects', 'references', 'patterns', 'varies', 'errorText', 'tidy', 'onlyReads', 'drain'],
  ...['wording', 'exactFields', 'ownServer'],
];

/** The driver for an HTTP server. Its cases are conversations, whose replies are compared whole. */
export function httpDriver(options: HttpDriverOptions): Driver<HttpKinds> {
  refuseUnknownKeys('An HTTP driver', options, OPTION_KEYS);
  return {
    scriptOf: (conversation) => scriptOfConversation(options, conversation),
    open: (scope) => new HttpPlayer(scope, options),
    expectationOf(reply, { setUp }) {
      if (setUp) return { status: reply.status };
      return options.wording ? reply : withoutWording(reply, options);
    },
    compare: (expected, reply) => compareAnswers(expected, reply, options),
    show: showAnswer,
    describe: describeStep,
    // Where nobody signs in, every request would share that feature.
    uses: (step, surface) => usesOfStep(step, surface).filter((name) => options.signIn || name !== 'as nobody'),
    whenUnstable:
      'For an id inside text, give the driver `patterns`, and for another field, `varies`. ' +
      "If conversations see each other's data, give it `ownServer: true`.",
    onlyReads: (step) => ['GET', 'HEAD'].includes(splitRequest(step).method),
    isRefusal: ({ status }) => status >= 400,
    smaller: (conversation) => smallerConversations(options, conversation),
    notation: conversationNotation,
  };
}
