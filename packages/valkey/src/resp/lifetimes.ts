// Cases set an expiry either a multiple of 100 s from now, or at a fixed date in 2100 or later.
import { mapItems, placeholder, type Reply } from './reply.js';

export interface Clock {
  /** By `Date.now()`, a moment before any of the expiries was set. */
  started: number;
  /** False for a server that may be on another machine. */
  isOurs: boolean;
}

const YEAR_MS = 365 * 86_400_000;
const STEP_MS = 100_000;
/** A server may read the time once for many commands, and round it. */
const SLACK_MS = 20;
/** How far the clock of another machine may be from ours. */
const SKEW_MS = 30_000;

/**
 * A time to live reads `about 1000 s` if it is that, less no more than the time that has really passed. Any other stays
 * the number that it is, and so does a fixed date.
 */
export function lifetime(unitMs: number, kind: 'remaining' | 'date'): (reply: Reply, clock: Clock) => Reply {
  const one = (reply: Reply, { started, isOurs }: Clock): Reply => {
    if (reply.type !== 'integer' || !/^[1-9]/.test(reply.text)) return reply;
    const [now, isDate] = [Date.now(), kind === 'date'];
    const leftMs = Number(reply.text) * unitMs - (isDate ? now : 0);
    if (leftMs > YEAR_MS) return isDate ? reply : placeholder('years');
    const slackMs = isDate && !isOurs ? SKEW_MS : SLACK_MS;
    // Which way seconds are rounded would show only in some runs, so that is left to a check of its own.
    const roundingMs = unitMs - 1;
    const givenMs = Math.ceil((leftMs - slackMs - (isDate ? roundingMs : 0)) / STEP_MS) * STEP_MS;
    const fits = givenMs > 0 && givenMs - leftMs <= now - started + slackMs + roundingMs;
    return fits ? placeholder(`about ${givenMs / 1000} s${isDate ? ' from now' : ''}`) : reply;
  };
  return (reply, clock) => mapItems(one(reply, clock), (item) => one(item, clock));
}
