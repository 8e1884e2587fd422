import { recorded, type Check, type Driver, type Player, type Scope, type Script } from '@recipkg-tests/core';
import { respDriver } from '../driver.js';
import { BrokenConnection } from '../resp/connection.js';
import { render, type Reply } from '../resp/reply.js';
import type { Loan } from '../server/pool.js';
import type { Connections } from '../transcripts/connections.js';
import { expand } from '../transcripts/templates.js';
import type { RespKinds } from '../transcripts/transcript.js';
import type { Cluster } from './cluster.js';
import { borrowCluster, formCluster, startUnjoined, tidying, type Layout } from './layouts.js';

export interface ClusterOptions {
  /**
   * By default, cases borrow three primaries, and may only write keys and mark slots as migrating. With a layout, the
   * check forms one cluster of its own, which takes seconds; a case that changes it must be the check's only one. With `unjoined`, each case gets new nodes.
   */
  on?: Layout | 'unjoined';
  tags?: string[];
  /** What only the layout sends, when the cases compare its effect. */
  covers?: string[];
}

/** Lost connections after which a check's remaining cases are not worth a new cluster each. */
const MOST_LOSSES = 3;

class ClusterPlayer implements Player<RespKinds> {
  #loan: Loan<Cluster> | undefined;
  #connections: Connections | undefined;
  #losses = 0;
  #source = '';

  constructor(
    private readonly scope: Scope,
    private readonly on: ClusterOptions['on'],
  ) {}

  async begin({ source }: Script<RespKinds>): Promise<void> {
    this.#connections?.reset();
    if (this.on === undefined || this.on === 'unjoined' || this.#loan?.spoilt) {
      await this.#loan?.close();
      this.#loan = undefined;
    }
    this.#source = source;
    if (this.canPlay()) this.#loan ??= await (this.on ? this.#own(this.on) : borrowTidily(this.scope, source));
    this.#connections = this.#loan?.server.connect(this.scope);
  }

  canPlay = (): boolean => this.#losses < MOST_LOSSES;

  async play(line: string, expected?: string): Promise<Reply> {
    const loan = this.#loan;
    if (!loan || !this.#connections) throw new Error('No case has begun.');
    try {
      return await this.#connections.play(line, expected);
    } catch (error) {
      if (error instanceof BrokenConnection) [loan.spoilt, this.#losses] = [true, this.#losses + 1];
      throw error;
    }
  }

  repro(lines: string[]): string {
    return this.#loan?.scope.repro(this.#loan.server.repro(lines)) ?? '';
  }

  async #own(on: Layout | 'unjoined'): Promise<Loan<Cluster>> {
    const scope = this.scope.branch();
    const server = await (on === 'unjoined' ? startUnjoined(scope, this.#source) : formCluster(scope, on));
    return { server, scope, spoilt: false, close: scope.close };
  }
}

/** Borrows three primaries, and gives them back as they were. If that fails, they are not lent again. */
export async function borrowTidily(scope: Scope, source = ''): Promise<Loan<Cluster>> {
  const loan = await borrowCluster(scope);
  loan.scope.defer(async () => {
    // A branch, so that this stays out of every repro.
    const aside = scope.branch();
    try {
      if (!loan.spoilt) await loan.server.prepare(aside, tidying(source));
    } catch {
      loan.spoilt = true;
    }
    await aside.close();
  });
  return loan;
}

function clusterDriver({ on, tags = [] }: ClusterOptions): Driver<RespKinds> {
  const wording = tags.includes('wording');
  const single = respDriver({ wording });
  return {
    ...single,
    open: (scope) => new ClusterPlayer(scope, on),
    // A topology is long, and a failure should show all of it.
    expectationOf: (reply) => render(reply, wording),
    compare(expected, reply) {
      if (render(reply, wording) === expected) return undefined;
      return { shape: 'another reply', ...single.compare(expected, reply), expected, actual: render(reply, true) };
    },
  };
}

/** A recorded check on a cluster. See cluster.ts for its steps. In a template, ⟦ and ⟧ are the braces of a hash tag. */
export function clusterCases(id: string, templates: string[], options: ClusterOptions = {}): Check {
  return recorded(id, clusterDriver(options), () => templates.flatMap(expand), options);
}
