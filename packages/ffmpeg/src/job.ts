import { readdirSync } from 'node:fs';
import {
  readOutput,
  reproOf,
  shellJoin,
  showText,
  toBuffer,
  toText,
  writeFiles,
  type Program,
  type Scope,
  type Text,
} from '@recipkg-tests/core';
import { inputsOf } from './inputs.js';
import { describeFile, viewer } from './media/describe.js';
import { stepsOf, type Step } from './steps.js';

export type Tools = Record<Step['tool'], Program>;

export interface Job {
  /** See `stepsOf`. The inputs that it names are written first. Outputs named `tmp.*` are not looked at. */
  command: string;
  /** Further inputs. */
  files?: Record<string, Text>;
}

export interface Observation {
  /** Set when a step did not end well. Only the last may be `refused`: a non-zero exit of its own. */
  trouble?: { text: string; refused: boolean };
  /** The last step's stdout, then each file that is new or changed. */
  shown: string;
  stderr: string;
  /** The names of those files. */
  outputs: string[];
}

export function toolsOf(scope: Scope): Tools {
  return { ffmpeg: scope.program('ffmpeg'), ffprobe: scope.program('ffprobe') };
}

function sortedKeys(key: string, value: unknown): unknown {
  // ffprobe adds these whenever streams are asked for. The checks of its writers cover that.
  if (Array.isArray(value))
    return value.length === 0 && ['programs', 'stream_groups'].includes(key) ? undefined : value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)));
}

export function canonicalJson(value: unknown): string {
  return `${JSON.stringify(value, sortedKeys, 1)}\n`;
}

/** A plain `-of json` is compared as data. */
function showStdout({ args }: Step, stdout: Buffer): string {
  try {
    if (args[args.indexOf('-of') + 1] === 'json') return canonicalJson(JSON.parse(stdout.toString()));
  } catch {
    // It is shown as it is, and differs.
  }
  return showText(stdout);
}

const MOST_OUTPUTS = 20;

export async function observe(scope: Scope, tools: Tools, { command, files }: Job): Promise<Observation> {
  const workspace = scope.newWorkspace();
  const inputs = { ...inputsOf(command), ...files };
  writeFiles(workspace, inputs);
  const steps = stepsOf(command);
  const seen: Observation = { shown: '', stderr: '', outputs: [] };
  for (const step of steps) {
    const stdin = step.from === undefined ? undefined : readOutput(workspace, step.from);
    const { status, problem, stdout, stderr } = await scope.launch(step.args, {
      program: tools[step.tool],
      workspace,
      stdin,
      quiet: true,
    });
    seen.stderr += showText(stderr);
    if (problem) return { ...seen, trouble: { text: `${step.tool} ${problem.text}`, refused: false } };
    if (step.to === undefined) seen.shown = showStdout(step, stdout);
    else writeFiles(workspace, { [step.to]: toText(stdout) });
    if (status === 0) continue;
    seen.trouble = { text: `${step.tool} exits ${String(status)}`, refused: step === steps.at(-1) };
    break;
  }
  const names = new Set([...readdirSync(workspace.directory).sort().slice(0, MOST_OUTPUTS), ...Object.keys(inputs)]);
  for (const name of [...names].filter((one) => !one.startsWith('tmp.'))) {
    const [content, before] = [readOutput(workspace, name), inputs[name]];
    if (before !== undefined && content?.equals(toBuffer(before))) continue;
    seen.outputs.push(name);
    seen.shown += content ? describeFile(name, content) : `[${name}] is gone\n`;
  }
  return seen;
}

/** A whole shell command that runs the job and prints `outputs`. */
export function reproOfJob(tools: Tools, job: Job, outputs: string[]): string {
  const files = { ...inputsOf(job.command), ...job.files };
  const steps = stepsOf(job.command);
  const commands = [
    ...steps.map(({ tool, args }) => [tools[tool].path, ...tools[tool].args, ...args]),
    ...outputs.map(viewer),
  ];
  const lines = commands.map((words, index) => {
    const step = steps[index];
    if (!step) return shellJoin(words);
    const line = step.from === undefined ? `${shellJoin(words)} </dev/null` : `cat ${step.from} | ${shellJoin(words)}`;
    return step.to === undefined ? line : `${line} > ${step.to}`;
  });
  // reproOf ends in one plain command, so a last step that is redirected is followed by a listing.
  const last = steps[commands.length - 1];
  if (last?.from ?? last?.to) return reproOf({ path: 'ls', args: [] }, { args: [], files }, lines);
  const [path = '', ...args] = commands.at(-1) ?? [];
  return reproOf({ path, args: [] }, { args, files }, lines.slice(0, -1));
}
