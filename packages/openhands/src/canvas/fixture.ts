import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Scope } from '@recipkg-tests/core';
import { startFakeModel, type FakeModel } from '@recipkg-tests/fake-model';
import { keyedClient } from '../server/api.js';
import { startServer, type AgentServer } from '../server/start.js';
import { obeying, type Mode } from './model-mode.js';
import { readIndex, serveCanvas } from './site.js';

/** A Canvas build, the agent server behind it, and a model. */
export interface CanvasFixture {
  url: string;
  server: AgentServer;
  model: FakeModel;
  /** Holds the model-mode file and the agent's workspace. */
  root: string;
  workspace: string;
  setMode: (mode: Mode) => void;
}

/** `onRequest` is told of each model request with its reply. */
export async function startCanvas(scope: Scope, onRequest?: (line: string) => void): Promise<CanvasFixture> {
  const build = scope.program('canvas').path;
  const index = readIndex(build);
  const server = await startServer(scope);
  // Unanswered, this question covers every page with a dialog.
  const noAnalytics = { misc_settings_diff: { app_preferences: { user_consents_to_analytics: false } } };
  (await keyedClient(scope, server, '/api').patch('/settings', noAnalytics)).expect(200);
  // The folder browser starts in the server's HOME, so the workspace is one click away.
  const root = server.service.workspace.home;
  const workspace = join(root, 'workspace');
  const modeFile = join(root, 'model-mode');
  const setMode = (mode: Mode): void => writeFileSync(modeFile, `${mode}\n`);
  mkdirSync(workspace, { recursive: true });
  setMode('success');
  const obey = obeying(modeFile);
  const model = await startFakeModel(scope, {
    script: (request, text) => {
      const reply = obey(request, text);
      onRequest?.(`Model request ${request.number}: ${JSON.stringify(reply)}`);
      return reply;
    },
  });
  const url = await serveCanvas(scope, { build, index, serverPort: server.service.port, key: server.key });
  return { url, server, model, root, workspace, setMode };
}
