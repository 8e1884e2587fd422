import type { IncomingMessage } from 'node:http';
import { z } from '@recipkg-tests/core';

export interface ModelMessage {
  role: string;
  /** The content, whether it came as a string or as blocks. */
  text: string;
  /** `arguments` is the JSON text that was sent. */
  toolCalls: { id: string; name: string; arguments: string }[];
  /** The call that a `tool` message answers. */
  toolCallId: string | undefined;
}

export interface ModelRequest {
  /** Its place among this model's requests, from 1. */
  number: number;
  path: string;
  /** The bearer token. */
  apiKey: string | undefined;
  model: string;
  stream: boolean;
  messages: ModelMessage[];
  /** The text of every message, joined by newlines. */
  text: string;
  /** The names of the tools on offer. */
  tools: string[];
  /** The whole body, as it was sent. */
  body: Record<string, unknown>;
}

const messageSchema = z.looseObject({
  role: z.string(),
  content: z.union([z.string(), z.array(z.looseObject({ text: z.string().optional() }))]).nullish(),
  tool_calls: z
    .array(z.looseObject({ id: z.string(), function: z.looseObject({ name: z.string(), arguments: z.string() }) }))
    .nullish(),
  tool_call_id: z.string().nullish(),
});

export const bodySchema = z.looseObject({
  model: z.string(),
  stream: z.boolean().nullish(),
  messages: z.array(messageSchema),
  tools: z.array(z.looseObject({ function: z.looseObject({ name: z.string() }).optional() })).nullish(),
});

function toMessage({ role, content, tool_calls, tool_call_id }: z.infer<typeof messageSchema>): ModelMessage {
  return {
    role,
    text: Array.isArray(content) ? content.flatMap((block) => block.text ?? []).join('\n') : (content ?? ''),
    toolCalls: (tool_calls ?? []).map((call) => ({
      id: call.id,
      name: call.function.name,
      arguments: call.function.arguments,
    })),
    toolCallId: tool_call_id ?? undefined,
  };
}

export function toRequest(number: number, incoming: IncomingMessage, body: z.infer<typeof bodySchema>): ModelRequest {
  const messages = body.messages.map(toMessage);
  return {
    number,
    path: incoming.url ?? '',
    apiKey: /^Bearer (.+)$/i.exec(incoming.headers.authorization ?? '')?.[1],
    model: body.model,
    stream: body.stream ?? false,
    messages,
    text: messages.map(({ text }) => text).join('\n'),
    tools: (body.tools ?? []).flatMap((tool) => tool.function?.name ?? []),
    body,
  };
}
