// The older socket: each frame is a bare event.
import { expectEqual, type WebSocketClient } from '@recipkg-tests/core';
import { eventSchema, idsOf, transcript, type AgentEvent } from '../events.js';
import { isStateUpdate, type Api, type Identified } from './api.js';
import { MARKER } from './session.js';
import { openSocket, signOf } from './socket.js';

export function connectEvents(api: Api, path: string, key?: string): Promise<WebSocketClient<AgentEvent>> {
  return openSocket(api, `events/${path}`, eventSchema, key);
}

export function untilMessage(socket: WebSocketClient<AgentEvent>, message: string): Promise<AgentEvent[]> {
  return socket.until(`the message "${message}"`, (events) => transcript(events).includes(message), {
    sign: signOf(message),
  });
}

/** Requires the query to resend exactly `wanted`, of all that is `stored`. A marker message ends the reading. */
export async function expectResent(
  api: Api,
  chat: Identified,
  query: string,
  { stored, wanted }: { stored: AgentEvent[]; wanted: AgentEvent[] },
): Promise<void> {
  const socket = await connectEvents(api, `${chat.id}?${query}`);
  // Here live events may overtake resent ones, so the marker waits for the last of those.
  const last = wanted.at(-1)?.id ?? '';
  await socket.until('the last stored event', (events) => idsOf(events).includes(last), { sign: { has: [last] } });
  await api.send(chat, MARKER, false);
  const known = new Set(idsOf(stored));
  const resent = (await untilMessage(socket, `user: ${MARKER}`)).filter(
    (event) => known.has(event.id) || !(isStateUpdate(event) || transcript([event])[0] === `user: ${MARKER}`),
  );
  const listed = (events: AgentEvent[]): string[] => events.map(({ kind, id }) => `${kind} ${id}`);
  expectEqual(listed(resent), listed(wanted), 'the events that were resent');
  expectEqual(transcript(resent), transcript(wanted), 'the messages that were resent');
}
