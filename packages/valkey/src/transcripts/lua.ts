import { createHash } from 'node:crypto';
import { oneOf } from './templates.js';

/** For a template: a choice of these scripts, each as one word. */
export function lua(...scripts: string[]): string {
  return oneOf(...scripts.map((script) => `"${script.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`));
}

/** A choice of scripts that each return one of these expressions. */
export function returning(...expressions: string[]): string {
  return lua(...expressions.map((expression) => `return ${expression}`));
}

export function sha(script: string): string {
  return createHash('sha1').update(script).digest('hex');
}
