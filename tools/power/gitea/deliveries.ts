import { createHmac } from 'node:crypto';
import type { Call, Plant } from '../http/fault.js';
import { textAt, type JsonObject } from '../http/json.js';
import { editObject, header, jsonOf, setHeader } from '../http/message.js';
import { API } from './api.js';

const secrets = new Set<string>();

/** Learns the secrets of hooks, so that an altered delivery is still signed as its receiver expects. */
export const learnSecrets: Plant = {
  routes: [`POST ${API}/*/hooks`],
  request: (call) => void secrets.add(textAt(jsonOf(call), 'config.secret')),
};

export function editDelivery(call: Call, edit: (payload: JsonObject) => void): void {
  const sign = (hash: string, key: string): string => createHmac(hash, key).update(call.body).digest('hex');
  const secret = [...secrets].find((known) => sign('sha256', known) === header(call, 'X-Gitea-Signature'));
  editObject(call, edit);
  if (secret === undefined) return;
  setHeader(call, 'X-Gitea-Signature', sign('sha256', secret));
  setHeader(call, 'X-Gogs-Signature', sign('sha256', secret));
  setHeader(call, 'X-Hub-Signature', `sha1=${sign('sha1', secret)}`);
  setHeader(call, 'X-Hub-Signature-256', `sha256=${sign('sha256', secret)}`);
}
