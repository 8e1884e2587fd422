import { recorded as recordedWith, type Check, type CheckContext } from '@recipkg-tests/core';
import { respDriver } from '../driver.js';
import { OWN_SERVER } from '../server/scenario.js';
import type { ServerUse } from './player.js';
import { scriptOf, transcriptOf, type Transcript } from './transcript.js';

export interface RecordedOptions {
  /** With `wording`, errors are compared in full. */
  tags?: string[];
  /**
   * Left out, the cases play on a pooled server, and must touch nothing but their own `@` keys and channels. Cases that
   * change or see more say so here, and the check is then tagged `own-server`.
   */
  server?: ServerUse;
  /** Chooses, from all that upstream answered, the cases to keep. */
  select?: (transcripts: Transcript[]) => Transcript[];
}

/** A check whose cases are commands joined by ` ; `. */
export function recorded(
  id: string,
  sources: (upstream: CheckContext) => string[] | Promise<string[]>,
  { tags = [], server, select }: RecordedOptions = {},
): Check {
  return recordedWith(id, respDriver({ wording: tags.includes('wording'), server }), sources, {
    tags: server ? [...tags, OWN_SERVER] : tags,
    select: select && ((scripts) => select(scripts.map(transcriptOf)).map(scriptOf)),
  });
}
