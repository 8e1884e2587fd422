import { readFileSync } from 'node:fs';
import type { ModelRequest, Reply } from '@recipkg-tests/fake-model';
import { calls, PROVIDER_TEXT } from '../model.js';

export const MODES = ['success', 'auth', 'tool-then-auth'] as const;
export type Mode = (typeof MODES)[number];

export const MARKER_FILE = 'fixture-marker.txt';
export const MARKER_COMMAND = `echo executed >> ${MARKER_FILE}`;

const TURNED_AWAY: Reply = { status: 401, message: `${PROVIDER_TEXT}.` };

function readMode(file: string): string {
  try {
    return readFileSync(file, 'utf8').trim();
  } catch {
    return '';
  }
}

function hasRunTheCommand({ messages }: ModelRequest): boolean {
  return messages.some(({ toolCalls }) => toolCalls.some((call) => call.arguments.includes(MARKER_FILE)));
}

/** A model that does what the file says when each request arrives. Requests for a title offer no tools. */
export function obeying(file: string): (request: ModelRequest, text: string) => Reply {
  return (request, text) => {
    const mode = readMode(file);
    switch (mode) {
      case 'auth':
        return TURNED_AWAY;
      case 'success':
        return request.tools.includes('finish') ? calls('finish', { message: text }) : { text };
      case 'tool-then-auth':
        if (!request.tools.includes('terminal')) return { text };
        return hasRunTheCommand(request) ? TURNED_AWAY : calls('terminal', { command: MARKER_COMMAND });
      default:
        return { status: 400, message: `${file} holds ${JSON.stringify(mode)}. Write one of: ${MODES.join(', ')}.` };
    }
  };
}
