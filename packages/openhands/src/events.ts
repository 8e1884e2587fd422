import { z } from '@recipkg-tests/core';

const contentSchema = z.array(z.looseObject({ text: z.string().optional() }));

export const observationSchema = z.looseObject({ content: contentSchema, is_error: z.boolean() });
export type Observation = z.infer<typeof observationSchema>;

/** An event as the SDK dumps it, and as the server sends it. */
export const eventSchema = z.looseObject({
  id: z.string(),
  kind: z.string(),
  source: z.string(),
  timestamp: z.string(),
  tool_name: z.string().nullish(),
  llm_message: z.looseObject({ content: contentSchema }).nullish(),
  observation: observationSchema.nullish(),
});
export type AgentEvent = z.infer<typeof eventSchema>;

export function textOf(holder: { content: z.infer<typeof contentSchema> } | null | undefined): string {
  return holder?.content.map(({ text = '' }) => text).join('') ?? '';
}

export function ofKind(events: AgentEvent[], kind: string): AgentEvent[] {
  return events.filter((event) => event.kind === kind);
}

export function idsOf(events: AgentEvent[]): string[] {
  return events.map(({ id }) => id);
}

/** Each event as "ActionEvent from agent: ledger". */
export function outline(events: AgentEvent[]): string[] {
  return events.map(({ kind, source, tool_name: tool }) => `${kind} from ${source}${tool ? `: ${tool}` : ''}`);
}

/** Each message as "user: hello". */
export function transcript(events: AgentEvent[]): string[] {
  return ofKind(events, 'MessageEvent').map(({ source, llm_message: message }) => `${source}: ${textOf(message)}`);
}
