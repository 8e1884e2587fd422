import type { Problem } from '../../model/launch.js';

const SHAPES: Record<Problem['kind'], string> = {
  start: 'does not start',
  timeout: 'hangs',
  overflow: 'prints without end',
  signal: 'crashes',
  straggler: 'leaves a process running',
  directory: 'damages its files',
};

export function shapeOfProblem(kind: Problem['kind'] = 'signal'): string {
  return SHAPES[kind];
}
