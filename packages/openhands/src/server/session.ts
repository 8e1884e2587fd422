// The session socket: stored events arrive in envelopes, numbered by `seq`.
import { expectEqual, expectFields, expectShape, expectThat, z, type WebSocketClient } from '@recipkg-tests/core';
import { eventSchema, transcript, type AgentEvent } from '../events.js';
import type { Api, Identified } from './api.js';
import { openSocket, signOf } from './socket.js';

const frameSchema = z.looseObject({ type: z.string() });
const durableSchema = z.object({ seq: z.int(), event: eventSchema });
const syncSchema = z.object({ type: z.literal('sync'), from_seq: z.int().optional(), through_seq: z.int().optional() });

type Frame = z.infer<typeof frameSchema>;
export type Durable = z.infer<typeof durableSchema>;

export interface SessionSocket {
  socket: WebSocketClient<Frame>;
  sync: z.infer<typeof syncSchema>;
  /** Waits for a message, given as "user: hello". Gives the durable frames up to and with it. */
  through: (message: string) => Promise<Durable[]>;
}

export function connectSession(api: Api, path: string, key?: string): Promise<WebSocketClient<Frame>> {
  return openSocket(api, `session/${path}`, frameSchema, key);
}

function durable(frames: Frame[]): Durable[] {
  return frames
    .filter(({ type }) => type === 'durable')
    .map((frame) => expectShape(frame, durableSchema, 'a durable frame'));
}

export async function openSession(api: Api, { id }: Identified, cursor?: number): Promise<SessionSocket> {
  const socket = await connectSession(api, cursor === undefined ? id : `${id}?after_seq=${cursor}`);
  const [first] = await socket.until('a sync frame', (frames) => frames.length > 0);
  const through = async (message: string): Promise<Durable[]> => {
    const isIt = ({ event }: Durable): boolean => transcript([event])[0] === message;
    const frames = durable(
      await socket.until(`the message "${message}"`, (all) => durable(all).some(isIt), { sign: signOf(message) }),
    );
    return frames.slice(0, frames.findIndex(isIt) + 1);
  };
  return { socket, sync: expectShape(first, syncSchema, 'the first frame'), through };
}

/** Each frame as "3 MessageEvent ID". */
export function numbered(frames: Durable[]): string[] {
  return frames.map(({ seq, event }) => `${seq} ${event.kind} ${event.id}`);
}

export function asDurable(events: AgentEvent[]): Durable[] {
  return events.map((event, seq) => ({ seq, event }));
}

export const MARKER = 'End of the replay';

/**
 * Requires each cursor to replay exactly the later events, and gives the frames of the first. No frame says that a
 * replay is over, so a marker message is stored once all are connected, and each socket is read up to it.
 */
export async function expectReplays(api: Api, chat: Identified, cursors: (number | undefined)[]): Promise<Durable[]> {
  const lowestTop = (await api.events(chat)).length - 1;
  const sessions: SessionSocket[] = [];
  for (const cursor of cursors) sessions.push(await openSession(api, chat, cursor));
  const highestTop = (await api.events(chat)).length - 1;
  await api.send(chat, MARKER, false);
  const stored = asDurable(await api.events(chat));
  const end = stored.findIndex(({ event }) => transcript([event])[0] === `user: ${MARKER}`) + 1;
  const replays: Durable[][] = [];
  for (const [index, { sync, through }] of sessions.entries()) {
    const cursor = cursors[index];
    const label = cursor === undefined ? 'with no cursor' : `with after_seq=${cursor}`;
    const top = sync.through_seq ?? -1;
    expectFields(sync, { from_seq: cursor }, `the sync frame ${label}`);
    expectThat(top >= lowestTop && top <= highestTop, `through_seq ${highestTop} ${label}`, sync);
    const frames = await through(`user: ${MARKER}`);
    const wanted = stored.slice((cursor ?? top) + 1, end);
    expectEqual(numbered(frames), numbered(wanted), `the durable frames ${label}`);
    const messagesOf = (list: Durable[]): string[] => transcript(list.map(({ event }) => event));
    expectEqual(messagesOf(frames), messagesOf(wanted), `the messages ${label}`);
    replays.push(frames);
  }
  return replays[0] ?? [];
}

/** -1, and the `seq` of each stored event. */
export async function everyCursor(api: Api, chat: Identified): Promise<number[]> {
  return [-1, ...(await api.events(chat)).keys()];
}
