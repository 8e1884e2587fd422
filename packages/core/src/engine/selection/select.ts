import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment, Program, ProgramSpec } from '../../model/program.js';
import type { Target } from '../../model/target.js';
import { UsageError } from '../../system/errors.js';
import { installedAt, installPin, NoRoute } from '../../system/install/install.js';
import { absolute, findOnPath } from '../../system/process/command.js';
import { surroundings, type Surroundings } from '../../system/surroundings.js';
import { fromCommand, fromUrl, programOf } from './given.js';
import { helperOnDemand, notInstalledYet } from './on-demand.js';
import { followsReference, isOn, referencedProgram, referenceVariableOf, refuseNearMisses } from './variables.js';
import { typedNameOf } from '../../system/text/typed-name.js';

export interface SelectOptions extends Surroundings {
  /** The program to check: a path, a name on PATH, or a command with arguments. */
  candidate?: string;
  /** In place of a candidate: the URL of a server that is already running. */
  connect?: string;
  /** A live program to compare recorded cases with. */
  reference?: string;
  /** Where nothing else selects a reference, take the pinned upstream build. */
  pinnedReference?: boolean;
  /** Check the pinned upstream build where nothing else selects a program. */
  upstream?: boolean;
  /** Stops the run, or an install. Checks that it did not reach are skips. */
  signal?: AbortSignal;
  /** Told about slow steps, such as an install. */
  onNotice?: (message: string) => void;
}

export interface Selection {
  programs: Map<string, Program>;
  reference?: Program;
  /** Why each other program is missing, and the remedy. */
  missing: Map<string, string>;
  /** Set when a pinned build was wanted and no client could install it. */
  noRoute?: string;
}

function fromVariable(target: Target, name: string, env: Environment, cwd: string): Program | undefined {
  const spec = target.programs[name] ?? {};
  const value = spec.variable === undefined ? undefined : env[spec.variable];
  if (spec.variable === undefined || value === undefined) return undefined;
  if (!spec.directory) return fromCommand(target, name, value, spec.variable, { env, cwd });
  const path = absolute(value, cwd);
  if (value === '' || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${spec.variable} is ${JSON.stringify(value)}, which is not a folder. Correct or unset it.`);
  }
  return programOf(name, spec, 'variable', { path, args: [] });
}

function fromPath(name: string, spec: ProgramSpec, env: Environment, cwd: string): Program | undefined {
  const onPath = spec.onPath === undefined ? undefined : findOnPath(spec.onPath, env, cwd);
  const path = (spec.passedOver?.(env) === undefined ? onPath : undefined) ?? spec.find?.(env);
  return path === undefined ? undefined : programOf(name, spec, 'path', { path, args: [] });
}

function fromPin(name: string, spec: ProgramSpec, folder: string): Program {
  const binFolders = (spec.pinned?.binFolders ?? []).map((bin) => join(folder, bin));
  return { ...programOf(name, spec, 'pin', { path: join(folder, spec.pinned?.path ?? ''), args: [] }), binFolders };
}

function remedy(target: Target, name: string, spec: ProgramSpec): string {
  const ways = [
    spec.variable ? `set ${spec.variable}` : !spec.helper && 'pass --candidate',
    spec.onPath && `put ${spec.onPath} on PATH`,
    spec.pinned &&
      (spec.helper ? `run "recipkg-tests install ${typedNameOf(target)}"` : 'pass --upstream for the pinned build'),
  ];
  return `no ${name} was ${spec.helper ? 'found' : 'selected'}: ${ways.filter(Boolean).join(', or ')}`;
}

function selectExplicit(target: Target, options: SelectOptions): Map<string, Program> {
  const { env, cwd } = surroundings(options);
  const specs = Object.entries(target.programs);
  const candidates = specs.filter(([, spec]) => !spec.helper);
  const variables = candidates.map(([name, spec]) => spec.variable ?? name).join(' and ');
  if (options.candidate !== undefined && candidates.filter(([, spec]) => !spec.companion).length !== 1) {
    throw new UsageError(`${target.id} has several programs, so --candidate cannot select it. Set ${variables}.`);
  }
  if (options.candidate !== undefined && options.connect !== undefined)
    throw new UsageError('--candidate and --connect each name the server to check. Give one of them.');
  const running = options.connect === undefined ? [] : [fromUrl(target, options.connect)];
  const programs = new Map(running.map((program) => [program.name, program]));
  for (const [name, spec] of specs) {
    if (programs.has(name)) continue;
    const selected =
      options.candidate === undefined || spec.helper || spec.companion
        ? fromVariable(target, name, env, cwd)
        : fromCommand(target, name, options.candidate, '--candidate', options);
    if (selected) programs.set(name, selected);
  }
  const set = candidates.filter(([name]) => programs.has(name));
  if (target.allOrNone && set.length > 0 && set.length < candidates.length) {
    throw new UsageError(`Set ${variables} together, or neither: one alone would mix two builds.`);
  }
  return programs;
}

function selectReference(target: Target, options: SelectOptions): Program | undefined {
  const { env } = surroundings(options);
  const [name] = referencedProgram(target);
  const origin = options.reference === undefined ? referenceVariableOf(target) : '--reference';
  const text = options.reference ?? (origin === undefined ? undefined : env[origin]);
  if (origin === undefined || text === undefined) return undefined;
  if (!followsReference(target) && !options.pinnedReference) {
    throw new UsageError(
      `${target.id} has no recorded cases: each of its checks says what it expects, so a reference would change nothing. Leave out ${origin}.`,
    );
  }
  return { ...fromCommand(target, name, text, origin, options), role: 'reference' };
}

async function pinAsReference(
  target: Target,
  selection: Selection,
  options: SelectOptions,
): Promise<Program | undefined> {
  const [name, spec] = referencedProgram(target);
  if (!spec.pinned || !selection.programs.has(name)) return undefined;
  const folder = await installPin(spec.pinned.pin, surroundings(options).env, options.onNotice, options.signal);
  return { ...fromPin(name, spec, folder), role: 'reference' };
}

/**
 * Chooses each program: by flag or variable, else the pin if asked for, else PATH. With `wanted`, only those pins are
 * installed; a pin that is not wanted is used if it is there.
 */
export async function selectPrograms(
  target: Target,
  options: SelectOptions,
  wanted: (name: string) => boolean = () => true,
): Promise<Selection> {
  const { env, cwd } = surroundings(options);
  refuseNearMisses(target, env);
  const upstream = options.upstream ?? isOn(env, 'RECIPKG_TEST_UPSTREAM');
  const programs = selectExplicit(target, options);
  target.validate?.(env, programs);
  const selection: Selection = { programs, reference: selectReference(target, options), missing: new Map() };
  for (const [name, spec] of Object.entries(target.programs)) {
    if (programs.has(name)) continue;
    if (spec.pinned?.onDemand) {
      const candidate = [...programs.values()].find(({ role }) => role === 'candidate');
      const demand = { ...options, targetId: target.id, candidate, wanted: wanted(name) };
      const helper = await helperOnDemand(spec.pinned, demand);
      if ('folder' in helper) programs.set(name, fromPin(name, spec, helper.folder));
      else selection.missing.set(name, helper.reason);
      continue;
    }
    const pin = upstream || spec.helper ? spec.pinned?.pin : undefined;
    let selected = pin && !spec.helper ? undefined : fromPath(name, spec, env, cwd);
    let reason = spec.passedOver?.(env) ?? remedy(target, name, spec);
    if (!selected && pin) {
      try {
        const folder =
          upstream && wanted(name)
            ? await installPin(pin, env, options.onNotice, options.signal)
            : installedAt(pin, env);
        if (folder !== undefined) selected = fromPin(name, spec, folder);
        else if (upstream) reason = await notInstalledYet(pin, env);
      } catch (error) {
        if (!(error instanceof NoRoute)) throw error;
        reason = selection.noRoute = error.message;
      }
    }
    if (selected) programs.set(name, selected);
    else selection.missing.set(name, reason);
  }
  const chosen = [...programs.values()].some(({ role, source }) => role === 'candidate' && source !== 'path');
  for (const [name, reason] of selection.missing) {
    if (chosen && target.programs[name]?.helper === 'required' && wanted(name) && !selection.noRoute) {
      throw new UsageError(`The ${target.id} checks need ${name}, but ${reason}.`);
    }
  }
  const unmatched = chosen && selection.reference && selection.missing.get(selection.reference.name);
  if (unmatched && !upstream)
    throw new UsageError(
      `A reference for ${target.id} stands for its ${referencedProgram(target)[0]}, but ${unmatched}.`,
    );
  if (options.pinnedReference) selection.reference ??= await pinAsReference(target, selection, options);
  return selection;
}
