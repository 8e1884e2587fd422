import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  CheckFailure,
  expectEqual,
  expectExit,
  expectFields,
  placeFiles,
  shellJoin,
  type Credentials,
  type LaunchResult,
  type Scope,
} from '@recipkg-tests/core';
import { eventuallyStored, headOf, type Repository } from './repository.js';

const ENVIRONMENT = { GIT_CONFIG_NOSYSTEM: '1', GIT_TERMINAL_PROMPT: '0' };
const IDENTITY = ['-c', 'user.name=Surveyor', '-c', 'user.email=surveyor@example.invalid'];

/** What Git says of HTTP 404 and of HTTP 401. These are its own words, not the server's. */
export const NOT_FOUND = /repository '.*' not found/;
export const UNAUTHENTICATED = /could not read Username|Authentication failed/;

/** One person's working copy, handled by real Git. */
export class WorkingCopy {
  constructor(
    private readonly scope: Scope,
    private readonly repository: Repository,
    /** Without one, it is anonymous. */
    private readonly user: Credentials | undefined,
    private readonly folder = user?.username ?? 'anonymous',
  ) {}

  async init(): Promise<this> {
    expectExit(await this.#git(['init', '-q', this.folder]), 0, 'git init');
    await this.run('symbolic-ref', 'HEAD', 'refs/heads/main');
    return this;
  }

  tryClone(...options: string[]): Promise<LaunchResult> {
    return this.#git([...this.#remoteOptions(), 'clone', '-q', ...options, this.repository.cloneUrl, this.folder]);
  }

  async clone(...options: string[]): Promise<this> {
    expectAccepted(await this.tryClone(...options), 'git clone');
    return this;
  }

  tryPush(...refspecs: string[]): Promise<LaunchResult> {
    return this.#git(['-C', this.folder, ...this.#remoteOptions(), 'push', this.repository.cloneUrl, ...refspecs]);
  }

  async push(...refspecs: string[]): Promise<void> {
    expectAccepted(await this.tryPush(...refspecs), 'git push');
  }

  /** Upstream clears `empty` only after the push has returned, and until then answers 500 about the branch. */
  async firstPush(...refspecs: string[]): Promise<void> {
    await this.push(...refspecs);
    const { owner, path } = this.repository;
    await eventuallyStored(this.scope, owner.api, path, { empty: false });
  }

  /** Requires a push to be refused for this reason, and `main` to stay where it was. */
  async expectPushRefused(refspec: string, reason: RegExp): Promise<void> {
    const before = await headOf(this.repository);
    expectRefused(await this.tryPush(refspec), reason, 'git push');
    expectEqual(await headOf(this.repository), before, 'the head of main after the refused push');
  }

  /** Gives the new commit's id. */
  async commit(file: string, text: string): Promise<string> {
    placeFiles(this.scope, { [join(this.folder, file)]: text });
    await this.run('add', file);
    await this.run(...IDENTITY, 'commit', '-q', '-m', `Write ${file}`);
    return this.head();
  }

  head(): Promise<string> {
    return this.run('rev-parse', 'HEAD');
  }

  read(file: string): string | undefined {
    return existsSync(this.#path(file)) ? readFileSync(this.#path(file), 'utf8') : undefined;
  }

  /** Runs a local command, and gives what it printed. */
  async run(...args: string[]): Promise<string> {
    return expectExit(await this.#git(['-C', this.folder, ...args]), 0, `git ${args.join(' ')}`).trim();
  }

  #path(file: string): string {
    return join(this.scope.workspace.directory, this.folder, file);
  }

  #remoteOptions(): string[] {
    // A redirect could lead away from the server that we started.
    const options = ['-c', 'http.followRedirects=false'];
    if (!this.user) return options;
    const pair = `${this.user.username}:${this.user.password}`;
    const encodes = `${shellJoin(['printf', '%s', pair])} | base64 | tr -d '\\n'`;
    const token = this.scope.secret(Buffer.from(pair).toString('base64'), encodes, 'basic');
    return [...options, '-c', `http.extraHeader=Authorization: Basic ${token}`];
  }

  async #git(args: string[]): Promise<LaunchResult> {
    const { program, workspace } = this.scope;
    const result = await this.scope.launch(args, { program: program('git'), workspace, env: ENVIRONMENT });
    // Git only ever waits for the server.
    if (result.problem?.kind === 'timeout') this.scope.runaway();
    return result;
  }
}

/** Git exits alike whatever the server answered, so the answer joins the shape of the failure. */
function withAnswer({ stderr }: LaunchResult, assertion: () => unknown): void {
  try {
    assertion();
  } catch (error) {
    const said = stderr.toString();
    const worded = NOT_FOUND.test(said) ? '404' : UNAUTHENTICATED.test(said) ? '401' : undefined;
    const status = /returned error: (\d{3})/.exec(said)?.[1] ?? worded;
    if (!(error instanceof CheckFailure) || status === undefined) throw error;
    throw new CheckFailure({ ...error.difference, shape: `HTTP ${status}; ${error.difference.shape ?? ''}` });
  }
}

function expectAccepted(result: LaunchResult, what: string): void {
  withAnswer(result, () => expectExit(result, 0, what));
}

/** A failure for any other reason, such as a crash or HTTP 500, is no refusal. */
export function expectRefused(result: LaunchResult, reason: RegExp, what: string): void {
  withAnswer(result, () => {
    expectExit(result, 'nonzero', what);
    expectFields(result.stderr.toString(), reason, `why ${what} was refused`);
  });
}
