import { join } from 'node:path';
import { newSecret, placeFiles, type Scope, type Workspace } from '@recipkg-tests/core';
import { API_KEY, MODEL, REFUSED_MODEL, startModel, type Model } from './model.js';
import { settingsOf, type Settings } from './settings.js';

/** One OpenClaw's files, token and model. Its gateway may or may not be running. */
export interface Instance {
  workspace: Workspace;
  port: number;
  token: string;
  model: Model;
  settings: Settings;
  /** Further top-level keys of the configuration. */
  extraConfig?: Record<string, unknown>;
}

const CONFIG_FILE = 'openclaw.json';

/** All of an instance but its place, which a service gets only as it starts. */
export async function prepareInstance(scope: Scope): Promise<Omit<Instance, 'workspace' | 'port'>> {
  const token = newSecret(scope, 'token');
  return { token, model: await startModel(scope), settings: settingsOf(scope) };
}

function configOf({ port, token, model, settings, extraConfig, workspace: { home } }: Instance): object {
  const providers = [MODEL, REFUSED_MODEL].map(({ provider, id }): [string, object] => [
    provider,
    { baseUrl: model.baseUrl, apiKey: API_KEY, api: 'openai-completions', models: [{ id, name: id }] },
  ]);
  return {
    gateway: { mode: 'local', bind: 'loopback', port, auth: { mode: 'token', token }, controlUi: { enabled: false } },
    update: { checkOnStart: false },
    discovery: { mdns: { mode: 'off' } },
    cron: { enabled: false },
    browser: { enabled: false },
    logging: { file: join(home, 'openclaw.log') },
    agents: {
      defaults: {
        workspace: join(home, 'workspace'),
        model: { primary: `${MODEL.provider}/${MODEL.id}` },
        ...(settings.variant === 'legacy' && { heartbeat: { every: '0m' } }),
      },
    },
    models: { catalogRefresh: { enabled: false }, providers: Object.fromEntries(providers) },
    ...extraConfig,
  };
}

export function writeConfig(scope: Scope, instance: Instance): void {
  placeFiles(scope, { [`~/${CONFIG_FILE}`]: JSON.stringify(configOf(instance)) }, instance.workspace);
}

export function environmentOf({ settings, workspace: { home } }: Instance): Record<string, string> {
  return {
    OPENCLAW_STATE_DIR: join(home, 'state'),
    OPENCLAW_CONFIG_PATH: join(home, CONFIG_FILE),
    // Its own 15 s are too few on a busy machine, where a first turn keeps the gateway from answering.
    OPENCLAW_HANDSHAKE_TIMEOUT_MS: String(settings.cliMs),
    // Otherwise a failed start launches a repair agent, which can be a coding agent on the user's PATH.
    OPENCLAW_SUPERVISOR_MODE: 'external',
    OPENCLAW_SKIP_CHANNELS: '1',
    OPENCLAW_DISABLE_BONJOUR: '1',
    OPENCLAW_DISABLE_BUNDLED_PLUGINS: '1',
    OPENCLAW_EXEC_SHELL_SNAPSHOT: '0',
    OPENCLAW_NO_AUTO_UPDATE: '1',
    OPENCLAW_NO_RESPAWN: '1',
    OPENCLAW_OFFLINE: '1',
    DO_NOT_TRACK: '1',
  };
}
