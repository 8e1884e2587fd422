import { topic, type Check } from '@recipkg-tests/core';
import { FAMILIES } from '../families.js';
import { usesAndEdges, type Family } from '../transcripts/family.js';
import { recorded } from '../transcripts/recorded.js';
import { usesOf } from '../transcripts/step.js';
import { table } from '../transcripts/table.js';
import type { Transcript } from '../transcripts/transcript.js';

const listening = (classes: string): string =>
  `CONFIG SET notify-keyspace-events ${classes} ; B: PSUBSCRIBE __keyspace@*__:@*`;
/** The channel, which names the key, and the event. */
const EVENTS = 'B: (columns 2 3) (pushes)';
const ONE_OF_EACH =
  'SET @none v ; RPUSH @list x ; SADD @set x ; HSET @hash x 1 ; ZADD @zset 1 x ; XADD @stream 20-0 f v ; DEL @str ; GET @other';

/** One case for each command, with its options, and each series of events. */
function distinctEvents(all: Transcript[]): Transcript[] {
  const kinds = new Map<string, Transcript>();
  for (const transcript of all) {
    const [line, reply] = transcript[0].at(-2) ?? ['', ''];
    const events = transcript[0].at(-1)?.[1] ?? '';
    const uses = usesOf(line, new Set()).slice(0, events === '[]' ? 1 : undefined);
    const kind = JSON.stringify([uses, reply.startsWith('-'), events.replace(/:@[^']*/g, '')]);
    if (!kinds.has(kind)) kinds.set(kind, transcript);
  }
  return [...kinds.values()];
}

function eventsOf(family: Family): Check {
  // A key that is set with a past date goes whenever the server next looks.
  const sources = (): string[] =>
    usesAndEdges(family, 16)
      .filter((source) => !/XAT 1\b/.test(source))
      .map((source) => `${listening('KA')} ; ${source} ; ${EVENTS}`);
  return recorded(`${family.name}-commands-announce-their-changes`, sources, {
    server: 'per check',
    select: distinctEvents,
  });
}

export default topic('notifications', [
  ...FAMILIES.map(eventsOf),
  ...table(
    [
      [
        'only-the-chosen-classes-are-announced',
        `${listening('{""|A|K|EA|Kg|K$|Kl|Ks|Kh|Kz|Kt|Km|Kn|KA|Klz}')} ; ${ONE_OF_EACH} ; ${EVENTS}`,
        'CONFIG SET notify-keyspace-events "" ; CONFIG SET notify-keyspace-events {KEA|Ex|lK$|Kg$lshzxetd|AKEmn|Q} ; CONFIG GET notify-keyspace-events',
      ],
      [
        'events-name-their-key-and-database',
        'CONFIG SET notify-keyspace-events {KEA|EA|KA} ; B: PSUBSCRIBE __key* ; SELECT {0|3} ; SET @none v ; B: (pushes)',
        `${listening('KA')} ; {(script) INCR @num|MULTI ; INCR @num ; DEL @num ; EXEC|(keep dump) DUMP @num ; RESTORE @dest 0 $dump} ; ${EVENTS}`,
        `${listening('KA')} ; C: (send) {BLPOP @none 0|BLMOVE @none @dest LEFT RIGHT 0} ; PING ; RPUSH @none a ; C: (next) ; ${EVENTS}`,
      ],
      [
        'an-expiry-is-announced-without-a-read',
        `${listening('Kx')} ; {SET @none v PX 1|PEXPIRE @list 20} ; B: (only 2 3) (next) ; ${EVENTS}`,
        `${listening('KA')} ; HPEXPIRE @hash1 20 FIELDS 1 a ; B: (only 2 3) (next) ; B: (only 2 3) (next) ; B: (only 2 3) (next)`,
      ],
    ],
    { server: 'per check' },
  ),
]);
