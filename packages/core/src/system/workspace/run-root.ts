import {
  appendFileSync,
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import type { Workspace } from '../../model/files.js';
import { messageOf, UsageError } from '../errors.js';
import { describeProcess, listProcesses, processesHomedIn, processesWorkingIn } from '../process/census.js';
import { KILL_TIMEOUT_MS, sendSignal, waitUntil } from '../process/groups.js';
import { ENDED_FILE, ourselves, OWNER_FILE, ROOT_PREFIX, SERVICES_FILE } from './owner.js';
import { removeTree } from './remove.js';

/** Whether it holds nothing but its three empty folders, with the rights and the owner that they were made with. */
function isAsMade({ root, directory, home, tmp }: Workspace, made: Stats | undefined): boolean {
  const holds = (folder: string, entries: number): boolean => {
    const { mode, uid, gid } = lstatSync(folder);
    return mode === made?.mode && uid === made.uid && gid === made.gid && readdirSync(folder).length === entries;
  };
  try {
    return holds(root, 3) && [directory, home, tmp].every((folder) => holds(folder, 0));
  } catch {
    return false;
  }
}

/** The one temporary folder of a run. Every workspace lies directly in it. */
export class RunRoot {
  readonly path: string;
  readonly #workspaces = new Set<string>();
  readonly #removals = new Set<Promise<void>>();
  /** Workspaces that were left as they were made. Making and removing folders costs as much as a launch. */
  readonly #spares: Workspace[] = [];
  readonly #lent = new Set<Workspace>();
  readonly #kept = new Set<string>();
  readonly #forget: () => void;
  readonly #owner = ourselves();
  #count = 0;
  /** What a new folder looks like here. */
  #made: Stats | undefined;

  constructor(parent: string) {
    try {
      this.path = realpathSync(mkdtempSync(join(parent, ROOT_PREFIX)));
      // Others may pass through but not list: servers that refuse root work in here as nobody.
      if (process.getuid?.() === 0) chmodSync(this.path, 0o711);
      writeFileSync(join(this.path, OWNER_FILE), JSON.stringify(this.#owner));
    } catch (error) {
      throw new UsageError(`Cannot work in ${parent}: ${messageOf(error)}. Set TMPDIR to a writable folder.`);
    }
    this.#forget = onExit(() => {
      this.#killStrays(this.path);
      this.#remove();
    });
  }

  newWorkspace(): Workspace {
    const workspace = { ...(this.#spares.pop() ?? this.#make()) };
    this.#lent.add(workspace);
    return workspace;
  }

  noteService(pid: number): void {
    appendFileSync(join(this.path, SERVICES_FILE), `${JSON.stringify(describeProcess(pid) ?? {})}\n`);
  }

  keep({ root }: Workspace): void {
    this.#kept.add(root);
  }

  /** One that was used is removed in the background, as waiting for the disk would hold up the launches of other checks. */
  release(workspace: Workspace): void {
    const { root } = workspace;
    if (!this.#lent.delete(workspace)) return;
    if (!this.#kept.has(root) && isAsMade(workspace, this.#made)) return void this.#spares.push(workspace);
    const remove = async (): Promise<void> => {
      await rm(root, { recursive: true, force: true }).catch(() => removeTree(root));
      this.#workspaces.delete(root);
    };
    // What cannot be removed now is tried again, and reported, when the run ends.
    const removal = remove()
      .catch(() => undefined)
      .finally(() => this.#removals.delete(removal));
    this.#removals.add(removal);
  }

  /** Ends the processes that left their session. Gives true once they are confirmed gone. */
  sweep(folder: string): Promise<boolean> {
    return waitUntil(() => !this.#killStrays(folder), KILL_TIMEOUT_MS);
  }

  /** Gives false when the root had to stay, because a process in it would not end. */
  async close(): Promise<boolean> {
    await Promise.all(this.#removals);
    const quiet = await this.sweep(this.path);
    this.#forget();
    if (quiet) this.#remove();
    return quiet;
  }

  #make(): Workspace {
    const root = join(this.path, String(++this.#count));
    const workspace = { root, directory: join(root, 'work'), home: join(root, 'home'), tmp: join(root, 'tmp') };
    for (const folder of Object.values(workspace)) mkdirSync(folder, { mode: 0o755 });
    this.#workspaces.add(root);
    this.#made ??= lstatSync(root);
    return workspace;
  }

  #killStrays(folder: string): boolean {
    const all = listProcesses();
    const strays = [...processesHomedIn(folder, all), ...processesWorkingIn(folder, this.#owner, all)];
    for (const { pid } of strays) sendSignal(pid, 'SIGKILL');
    return strays.length > 0;
  }

  #remove(): void {
    const doomed = this.#kept.size === 0 ? [this.path] : [...this.#workspaces].filter((root) => !this.#kept.has(root));
    for (const path of doomed) removeTree(path);
    if (this.#kept.size === 0 || !existsSync(this.path)) return;
    rmSync(join(this.path, SERVICES_FILE), { force: true });
    writeFileSync(join(this.path, ENDED_FILE), '');
  }
}
