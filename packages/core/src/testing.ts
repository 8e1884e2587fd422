// For a target's own tests: they show that its checks can fail, and that its recordings are upstream's.
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runTargets, type RunOptions } from './engine/run.js';
import { isOn, variablesOf } from './engine/selection/variables.js';
import { faultAsJson, PORT_SOURCE, PROXY_SOURCE, type HttpFault, type ProxiedServer } from './fronts/fault-proxy.js';
import { optionChanger, type OptionChange } from './fronts/sabotage.js';
import type { Check } from './model/check.js';
import type { Environment } from './model/program.js';
import type { Target } from './model/target.js';
import type { CheckReport, Status } from './report/schema.js';
import { installPin, NoRoute } from './system/install/install.js';
import { shellQuote } from './system/text/shell.js';
import { removeTree } from './system/workspace/remove.js';

export { surfaceGaps, unusedInputs } from './cases/surface-gaps.js';
export { recordTarget } from './engine/record.js';
export { shellQuote };

let scratch: string | undefined;

/** A new folder that any user can enter, removed when the test process exits. */
export function scratchFolder(): string {
  if (scratch === undefined) {
    const made = (scratch = mkdtempSync(join(tmpdir(), 'recipkg-scratch-')));
    chmodSync(made, 0o755);
    process.on('exit', () => removeTree(made));
  }
  const folder = mkdtempSync(join(scratch, 'd'));
  chmodSync(folder, 0o755);
  return folder;
}

/** Writes an executable and gives its path. Without a `#!` line it is a sh script. */
export function writeScript(source: string, name = 'candidate'): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, source.startsWith('#!') ? source : `#!/bin/sh\n${source}\n`, { mode: 0o755 });
  return path;
}

/** The path of a wrapper round `program` that drops or alters one option. */
export function withOptionChanged(program: string, change: OptionChange): string {
  return writeScript(optionChanger(program, change));
}

/** The path of a pinned program, installed if need be; or, with no route to it, the `skip` option of a test. */
export async function pinnedProgram(target: Target, name?: string): Promise<{ path: string; skip: string | false }> {
  const pinned = target.programs[name ?? Object.keys(target.programs)[0] ?? '']?.pinned;
  if (!pinned) throw new Error(`${target.id} has no pin for ${name ?? 'its first program'}.`);
  try {
    return { path: join(await installPin(pinned.pin, process.env), pinned.path), skip: false };
  } catch (error) {
    if (!(error instanceof NoRoute) || isOn(process.env, 'RECIPKG_TEST_NO_SKIPS')) throw error;
    return { path: '', skip: error.message };
  }
}

/** Runs a target with `variables` in place of whatever the user has set. What they leave open comes from the pins. */
export async function runWith(
  target: Target,
  variables: Environment,
  options: RunOptions = {},
): Promise<CheckReport[]> {
  const unset = Object.fromEntries(
    [...Object.keys(variablesOf(target)), 'RECIPKG_TEST_KNOWN'].map((name) => [name, undefined]),
  );
  const report = await runTargets([target], {
    upstream: true,
    ...options,
    env: { ...process.env, ...unset, ...variables },
  });
  return report.targets.flatMap(({ checks }) => checks);
}

const PASTE_MS = 600_000;

/** Runs a repro in `sh`, as a user would. Gives what it printed, and the status of each HTTP reply in that. */
export function paste(repro: string): { stdout: string; stderr: string; statuses: number[] } {
  const folder = scratchFolder();
  const env = { ...process.env, TMPDIR: folder };
  const { stdout, stderr } = spawnSync('sh', ['-c', repro], { cwd: folder, env, encoding: 'utf8', timeout: PASTE_MS });
  return { stdout, stderr, statuses: [...stdout.matchAll(/^HTTP\/1\.\d (\d+)/gm)].map(([, status]) => Number(status)) };
}

export function idsWith(status: Status, checks: CheckReport[]): string[] {
  return checks.filter((check) => check.status === status).map(({ id }) => id);
}

/** The checks that do anything but fail when every candidate is `program`, such as `true`. There should be none. */
export async function checksNotFailing(target: Target, program: string, options: RunOptions = {}): Promise<string[]> {
  const candidates = Object.values(target.programs).filter(({ helper, directory }) => !helper && !directory);
  const variables = Object.fromEntries(candidates.flatMap(({ variable }) => (variable ? [[variable, program]] : [])));
  const checks = await runWith(target, { ...variables, ...options.env }, options);
  return checks
    .filter(({ status }) => status !== 'fail')
    .map(({ id, status, reason = '' }) => `${id}: ${status} ${reason}`);
}

/**
 * Runs each of these checks, by id, on the real server with the one fault that is given for it. They share one start of
 * the server where they would in a run. Each should fail.
 */
export function runWithHttpFaults(
  target: Target,
  { path, serves, divert }: ProxiedServer,
  faults: Record<string, HttpFault>,
  options: RunOptions = {},
): Promise<CheckReport[]> {
  const [proxy, faultFile] = [join(scratchFolder(), 'proxy.cjs'), join(scratchFolder(), 'fault.json')];
  writeFileSync(proxy, PROXY_SOURCE);
  const node = shellQuote(process.execPath);
  const wrapper = writeScript(`if ${serves}; then
      inner=$(${node} -e ${shellQuote(PORT_SOURCE)}); ${divert}
      ${node} ${shellQuote(proxy)} "$port" "$inner" ${shellQuote(faultFile)} &
    fi; exec ${shellQuote(path)} "$@"`);
  const checks = Object.entries(faults).map(([id, fault]): Check => {
    const check = target.checks.find((one) => one.id === id);
    if (!check) throw new Error(`${target.id} has no check ${id}.`);
    return {
      ...check,
      run(context) {
        writeFileSync(faultFile, faultAsJson(fault));
        return check.run(context);
      },
    };
  });
  const variable = Object.values(target.programs)[0]?.variable ?? '';
  return runWith({ ...target, checks }, { [variable]: wrapper }, { ...options, jobs: 1 });
}

/** The path of a wrapper round `program`, which applies a `sed` script to each of its arguments. */
export function withArgumentsEdited(program: string, script: string): string {
  // The x keeps an argument's own last newlines.
  return writeScript(`for word; do shift; word=$(printf '%s\\n' "$word" | sed ${shellQuote(script)}; echo x)
    set -- "$@" "\${word%?x}"; done; exec ${shellQuote(program)} "$@"`);
}
