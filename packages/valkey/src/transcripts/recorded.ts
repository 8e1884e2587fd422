import { recorded as recordedWith, type Check } from '@recipkg-tests/core';
import { respDriver } from '../driver.js';
import { scriptOf, transcriptOf, type Transcript } from './transcript.js';

export interface RecordedOptions {
  /** With `wording`, errors are compared in full. */
  tags?: string[];
  /** Chooses, from all that upstream answered, the cases to keep. */
  select?: (transcripts: Transcript[]) => Transcript[];
}

/** A check whose cases are commands joined by ` ; `. */
export function recorded(
  id: string,
  sources: () => string[] | Promise<string[]>,
  { tags = [], select }: RecordedOptions = {},
): Check {
  return recordedWith(id, respDriver({ wording: tags.includes('wording') }), sources, {
    tags,
    select: select && ((scripts) => select(scripts.map(transcriptOf)).map(scriptOf)),
  });
}
