import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { browse, type Tab } from '@recipkg-tests/browser';
import { shellJoin, type CheckContext, type Fixture } from '@recipkg-tests/core';
import pLimit, { type LimitFunction } from 'p-limit';
import { llmFor } from '../model.js';
import { keyedClient } from '../server/api.js';
import { startCanvas, type CanvasFixture } from './fixture.js';
import type { Mode } from './model-mode.js';

/** One check's time with the Canvas. */
export interface Visit {
  context: CheckContext;
  tab: Tab;
  canvas: CanvasFixture;
  /** The name of a new folder in the server's HOME. */
  folder: string;
  setMode: (mode: Mode) => void;
}

const sharedCanvas: Fixture<{ canvas: CanvasFixture; inTurn: LimitFunction }> = async (scope) => {
  const canvas = await startCanvas(scope);
  const command = shellJoin(['recipkg-tests-canvas', '--build-dir', scope.program('canvas').path]);
  scope.note(`# by hand, this starts the server, the model and the site: ${command}`);
  // Made here, so that a broken profile editor fails only its own checks.
  const profiles = keyedClient(scope, canvas.server, '/api/profiles');
  (await profiles.post('/fixture', { llm: llmFor(canvas.model) })).expect(201);
  (await profiles.post('/fixture/activate', {})).expect(200);
  return { canvas, inTurn: pLimit(1) };
};

let visits = 0;

/** The model's mode is one for all, so checks take turns. */
export async function visit(context: CheckContext, steps: (visit: Visit) => Promise<void>): Promise<void> {
  const { canvas, inTurn } = await context.use(sharedCanvas);
  const folder = `project-${++visits}`;
  const setMode = (mode: Mode): void => {
    context.note(`echo ${mode} > ${shellJoin([join(canvas.root, 'model-mode')])}`);
    canvas.setMode(mode);
  };
  await inTurn(() => {
    mkdirSync(join(canvas.root, folder));
    canvas.setMode('success');
    return browse(context, (tab) => steps({ context, tab, canvas, folder, setMode }));
  });
}
