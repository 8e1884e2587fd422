import { expectEqual, WebSocketClient, type z } from '@recipkg-tests/core';
import type { Api } from './api.js';

/** Connects, and sends the key as the first frame. */
export async function openSocket<Frame>(
  { scope, server }: Api,
  path: string,
  frame: z.ZodType<Frame>,
  key = server.key,
): Promise<WebSocketClient<Frame>> {
  const socket = await WebSocketClient.open(scope, { port: server.service.port, path: `/sockets/${path}`, frame });
  socket.send(JSON.stringify({ type: 'auth', session_api_key: key }));
  return socket;
}

/** Requires the server to close it with this code, having sent nothing. */
export async function expectRefusal(socket: WebSocketClient<unknown>, code: number): Promise<void> {
  const answer = await socket.until('a frame or a close', (frames) => frames.length > 0 || socket.isClosed);
  expectEqual(answer, [], 'the frames before the refusal');
  expectEqual(await socket.closeCode(), code, 'the close code');
}

/** How a repro knows a message such as "user: hello". Its own model gives other texts, but numbers them alike. */
export function signOf(message: string): { has: string[] } {
  return { has: ['"MessageEvent"', message.replace(/^\w+: /, '').replace(/(?<=^Reply \d+ ).*/, '')] };
}
