import { CheckFailure, type Check, type CheckContext, type Program } from '@recipkg-tests/core';
import { withServer } from '../server/pool.js';
import { Player } from './player.js';
import { observe, scriptOf, transcriptSchema, verify, type Transcript } from './transcript.js';

/** Lost connections after which a check's remaining cases are not worth a restart each. */
const MOST_RESTARTS = 10;

export interface RecordedOptions {
  /** With `wording`, errors are compared in full. */
  tags?: string[];
  /** Chooses, from all that upstream answered, the cases to keep. */
  select?: (transcripts: Transcript[]) => Transcript[];
}

export function withPlayer<Value>(
  context: CheckContext,
  program: Program,
  work: (player: Player) => Promise<Value>,
): Promise<Value> {
  return withServer(context, program, (server) => work(new Player(context, server)));
}

/** A case that the reference cannot answer is left out: it is no fault of the candidate. */
async function follow(reference: Player, scripts: string[], wording: boolean): Promise<Transcript[]> {
  const transcripts: Transcript[] = [];
  for (const script of scripts) {
    try {
      transcripts.push(await observe(reference, script, wording));
    } catch (error) {
      if (!(error instanceof CheckFailure)) throw error;
      await reference.recover();
      if (reference.restarts >= MOST_RESTARTS)
        throw new Error(`The reference keeps failing: ${error.difference.actual}`, { cause: error });
    }
  }
  if (transcripts.length === 0) throw new Error('The reference could not answer any case.');
  return transcripts;
}

async function judge(context: CheckContext, player: Player, rows: Transcript[], wording: boolean): Promise<void> {
  for (const row of rows) {
    if (context.exhausted || player.restarts >= MOST_RESTARTS) context.fail(scriptOf(row));
    else await context.case(scriptOf(row), () => verify(player, row, wording));
    await player.recover();
  }
}

/** A check whose cases are scripts, and whose replies come from the recording or from a live reference. */
export function recorded(
  id: string,
  scripts: () => string[] | Promise<string[]>,
  { tags = [], select = (all) => all }: RecordedOptions = {},
): Check {
  const wording = tags.includes('wording');
  return {
    id,
    tags,
    async run(context) {
      const stored = context.recorded(transcriptSchema);
      const rows = context.reference
        ? await withPlayer(context, context.reference, (player) => follow(player, stored.map(scriptOf), wording))
        : stored;
      await withPlayer(context, context.program(), (player) => judge(context, player, rows, wording));
    },
    record: (context) =>
      withPlayer(context, context.program(), async (player) => {
        const rows: Transcript[] = [];
        for (const script of new Set(await scripts())) rows.push(await observe(player, script, wording));
        return select(rows);
      }),
  };
}
