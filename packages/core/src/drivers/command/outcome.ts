import { readdirSync } from 'node:fs';
import type { Launch, Outcome } from '../../model/command.js';
import type { Files, Text, Workspace } from '../../model/files.js';
import type { LaunchResult } from '../../model/launch.js';
import { CheckFailure } from '../../system/errors.js';
import { toBuffer, toText } from '../../system/text/bytes.js';
import { expandEntry, readOutput } from '../../system/workspace/files.js';

const SHOWN_OF_A_FLOOD = 2 ** 18;
const MOST_CHANGES = 20;

function withoutPaths(output: Buffer, { root, directory, home, tmp }: Workspace): Text {
  const text = toText(output);
  if (typeof text !== 'string' || !text.includes(root)) return text;
  return text.replaceAll(directory, '<cwd>').replaceAll(home, '<home>').replaceAll(tmp, '<tmp>');
}

export function outcomeOf({ status, stdout, stderr, problem }: LaunchResult, workspace: Workspace): Outcome {
  const shown = (output: Buffer): Text =>
    withoutPaths(problem?.kind === 'overflow' ? output.subarray(0, SHOWN_OF_A_FLOOD) : output, workspace);
  const outcome = { status, stdout: shown(stdout), stderr: shown(stderr) };
  if (!problem) return outcome;
  const { kind, text } = problem;
  return { ...outcome, problem: text, problemKind: kind, runaway: kind === 'timeout' || kind === 'overflow' };
}

function changedFiles(workspace: Workspace, given: Files): string[] {
  const present = readdirSync(workspace.directory).sort().slice(0, MOST_CHANGES);
  return [...new Set([...present, ...Object.keys(given)])].filter((name) => {
    const entry = given[name] === undefined ? undefined : expandEntry(given[name]);
    return !entry || ('content' in entry && !readOutput(workspace, name)?.equals(toBuffer(entry.content)));
  });
}

/** Adds the files that the launch asks for. `given` holds those that were written for it. */
export function withOutputs(outcome: Outcome, workspace: Workspace, step: Launch, given: Files): Outcome {
  try {
    const names = [...(step.collect ?? []), ...(step.collectChanges ? changedFiles(workspace, given) : [])];
    const outputs = names.map((name) => {
      const content = readOutput(workspace, name);
      return [name, content ? withoutPaths(content, workspace) : null] as const;
    });
    return { ...outcome, outputs: Object.fromEntries(outputs) };
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    return { ...outcome, problem: `left ${error.message} as ${error.difference.actual}`, problemKind: 'directory' };
  }
}
