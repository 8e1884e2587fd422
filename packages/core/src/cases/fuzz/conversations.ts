import { httpDriver } from '../../drivers/http/driver.js';
import { needsOfStep } from '../../drivers/http/request.js';
import { bare, isRead, numbered, optionsOf } from '../../drivers/http/variants.js';
import type { Fuzzer } from '../../model/fuzz.js';
import type { Conversation, HttpDriverOptions, HttpStep } from '../../model/http.js';
import type { Operation, Scene } from '../../model/operation.js';
import { rolled, type Dice } from './dice.js';
import { fuzzer } from './fuzzer.js';

const OPERATIONS = [8, 24] as const;
/** Each conversation sets its scene on both servers. */
const RUNS = 60;

function drawSteps(dice: Dice, scene: Scene, operation: Operation): HttpStep[] {
  const { step, prepare = [], readBack = [], others = scene.others, without = [] } = operation;
  const options = optionsOf(operation);
  const chosen = options.length > 0 && !dice.oneIn(3) ? { ...dice.pick(options), save: step.save } : step;
  const as = others.length > 0 && !without.includes('roles') && dice.oneIn(2) ? dice.pick(others) : step.as;
  const request = { ...chosen, as, until: undefined };
  const again = !isRead(step) && !without.includes('again') && dice.oneIn(6) ? [bare(request)] : [];
  // After a random history, any of these may be refused, and what one waits for may never come.
  return [...prepare.map((one) => ({ ...one, setUp: undefined })), request, ...again, ...readBack.map(bare)];
}

function drawConversation(dice: Dice, api: HttpDriverOptions, scene: Scene): Conversation {
  const { name, actors, names, operations } = scene;
  const saved = (steps: HttpStep[]): string[] => steps.flatMap(({ save = {} }) => Object.keys(save));
  const savable = new Set(
    saved(operations.flatMap(({ step, prepare = [], readBack = [] }) => [step, ...prepare, ...readBack])),
  );
  const steps = [...scene.steps];
  const count = dice.between(...OPERATIONS);
  for (let nth = 1; nth <= count; nth += 1)
    for (const step of numbered(drawSteps(dice, scene, dice.pick(operations)), nth)) {
      const known = saved(steps);
      if (needsOfStep(api, step).every((needed) => !savable.has(needed) || known.includes(needed))) steps.push(step);
    }
  return { name, actors, names, steps };
}

/**
 * Draws a scene, and then a sequence of its operations in any order, each by any actor and with any of its options.
 * Leave out an operation whose reply depends on timing.
 */
export function conversationFuzzer(api: HttpDriverOptions, scenes: Scene[], { runs = RUNS } = {}): Fuzzer {
  return fuzzer(httpDriver(api), {
    arbitrary: rolled((dice) => drawConversation(dice, api, dice.pick(scenes))),
    runs,
  });
}
