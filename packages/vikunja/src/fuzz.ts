import { conversationFuzzer, type Scene } from '@recipkg-tests/core';
import { SCENES } from './checks/operations.js';
import { API } from './driver.js';
import { scene } from './rest/world.js';

const { projects, boards, tasks, labels, comments, attachments, shares } = SCENES;

/** Operations of several areas on the same tasks, so that each meets what the others left. */
function mixed(name: string, parts: Scene[]): Scene {
  const { steps } = scene(name, [], []);
  const further = parts.flatMap((part) => part.steps.slice(steps.length));
  return scene(
    name,
    further,
    parts.flatMap(({ operations }) => operations),
  );
}

export const fuzzer = conversationFuzzer(
  API,
  [
    ...Object.values(SCENES),
    mixed('tasks on a board', [tasks, boards, labels]),
    mixed('tasks and their things', [tasks, comments, attachments, SCENES['task-links']]),
    mixed('shared projects', [projects, shares, labels]),
  ],
  { runs: 30 },
);
