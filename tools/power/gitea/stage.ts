import { must, type Client } from '../http/client.js';
import type { Fault } from '../http/fault.js';
import type { Json, JsonObject } from '../http/json.js';

export interface Delivery {
  event: string;
  payload: Json | undefined;
  /** Whether its signature fits the hook's secret. */
  signed: boolean;
}

/** A new user with one initialised repository. The clients are under /api/v1. */
export interface Stage {
  username: string;
  /** Such as `/repos/someone/something`. */
  repo: string;
  api: Client;
  anonymous: Client;
  newUser: () => Promise<{ username: string; api: Client }>;
  /** The `config` of a hook whose deliveries arrive in `deliveries`. */
  hookConfig: JsonObject;
  deliveries: Delivery[];
}

export type GiteaFault = Fault<Stage>;

export function addFile({ api, repo }: Stage, name: string, options: JsonObject = {}): Promise<Json | undefined> {
  return must(api(`POST ${repo}/contents/${name}`, { content: btoa(name), ...options }));
}

export function openIssue({ api, repo }: Stage, options: JsonObject = {}): Promise<Json | undefined> {
  return must(api(`POST ${repo}/issues`, { title: 'A question', ...options }));
}

/** Opens pull request 1, from the branch `topic`. */
export async function openPull(stage: Stage): Promise<void> {
  await addFile(stage, 'change.txt', { new_branch: 'topic' });
  await must(stage.api(`POST ${stage.repo}/pulls`, { title: 'A change', base: 'main', head: 'topic' }));
}

export function attachment(): FormData {
  const form = new FormData();
  form.set('attachment', new Blob(['words']), 'notes.txt');
  return form;
}
