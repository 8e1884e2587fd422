import type { Call } from '../http/fault.js';
import type { JsonObject } from '../http/json.js';
import { header } from '../http/message.js';

export const API = '/api/v1';
export const REPO = `${API}/repos/{owner}/{repo}`;
export const REPORTS = 'https://github.com/go-gitea/gitea';
export const NOT_FOUND = "The target couldn't be found.";

export function repoOf({ params }: Call): string {
  return `${API}/repos/${params.owner}/${params.repo}`;
}

export function rootOf(call: Call): string {
  return `http://${header(call, 'Host')}`;
}

export function errorBody(call: Call, message = ''): JsonObject {
  return { message, url: `${rootOf(call)}/api/swagger` };
}
