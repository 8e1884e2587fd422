import { site, type HttpStep } from '@recipkg-tests/core';
import { MODEL_KEY, MODEL_NAME, PROVIDER_TEXT } from '../model.js';

export const ALL = '/api/conversations';
export const CHAT = `${ALL}/{chat}`;
export const LLM = {
  model: MODEL_NAME,
  base_url: '{site}/{run}/v1',
  api_key: MODEL_KEY,
  usage_id: 'agent',
  num_retries: 0,
};

/** A prompt of our own keeps the replies free of upstream's, which is long and changes with every release. */
export const AGENT = { kind: 'Agent', llm: LLM, tools: [], include_default_tools: [], system_prompt: 'Be brief.' };
export const NEW_CHAT = { agent: AGENT, workspace: { working_dir: 'work-{run}' }, autotitle: false };

export function send(request: string, json?: unknown, more: Partial<HttpStep> = {}): HttpStep {
  return { as: 'user', request, json, ...more };
}

export const prepare = (step: HttpStep): HttpStep => ({ ...step, setUp: true });

export function create(more: object = {}, name = 'chat'): HttpStep {
  return send(`POST ${ALL}`, { ...NEW_CHAT, ...more }, { save: { [name]: 'id' } });
}

export const message = (text: string): Record<string, unknown> => ({ role: 'user', content: [{ type: 'text', text }] });
export const say = (text: string): HttpStep => send(`POST ${CHAT}/events`, { ...message(text), run: false });
export const read = send(`GET ${CHAT}`);
export const events = (query = ''): HttpStep => send(`GET ${CHAT}/events/search${query}`);

/** Waits until the run has ended in this status. */
export function ended(status: string): HttpStep {
  return send(`GET ${CHAT}`, undefined, { until: { field: 'execution_status', is: status }, setUp: true });
}

function modelGives(status: number, body: object): HttpStep {
  const headers = { 'Content-Type': 'application/json' };
  return site.serve('/{run}/v1/chat/completions', { status, headers, body: JSON.stringify(body) });
}

export const modelAnswers = (content: string): HttpStep =>
  modelGives(200, {
    id: 'completion',
    object: 'chat.completion',
    created: 1,
    model: 'gpt-4o-mini',
    choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content } }],
    usage: { prompt_tokens: 10, completion_tokens: 2, total_tokens: 12 },
  });

export const modelRefuses = modelGives(401, { error: { message: PROVIDER_TEXT, type: 'invalid_request_error' } });
