import { CheckFailure, defineFuzzer, withoutSome, type Verdict } from '@recipkg-tests/core';
import { commandName } from '../resp/words.js';
import type { Player } from '../transcripts/player.js';
import { withPlayer } from '../transcripts/recorded.js';
import { observe, verify } from '../transcripts/transcript.js';
import { sequences } from './commands.js';

async function attempt<Value>(player: Player, work: Promise<Value>): Promise<Value | CheckFailure> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    await player.recover();
    return error;
  }
}

export default defineFuzzer<string[]>({
  arbitrary: sequences,
  smaller: (lines) => [...withoutSome(lines)].filter((fewer) => fewer.length > 0),
  // What comes before the last command of a shortest sequence only sets the scene.
  features: (lines) => lines.slice(-1).map(commandName),
  async compare(lines, { context, candidate, reference }): Promise<Verdict> {
    const script = lines.join(' ; ');
    const transcript = await withPlayer(context, reference, (player) => attempt(player, observe(player, script)));
    if (transcript instanceof CheckFailure) return 'unanswered';
    const failure = await withPlayer(context, candidate, (player) => attempt(player, verify(player, transcript)));
    if (!(failure instanceof CheckFailure)) return 'same';
    return { repro: script, ...failure.difference, paste: `${JSON.stringify(script)},` };
  },
});
