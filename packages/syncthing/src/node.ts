import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  CheckFailure,
  eventually,
  expectEqual,
  expectExit,
  expectFields,
  expectThat,
  HttpClient,
  readOutput,
  shellJoin,
  writeFiles,
  z,
  type Program,
  type Scope,
  type Service,
  type ServiceAddress,
  type Workspace,
} from '@recipkg-tests/core';
import { configuration, FOLDER_ID, type Settings } from './config.js';
import { Folder, type Tree } from './folder.js';

/** About one stop in five waits 10 s for a listener. */
const SLOW_STOP_MS = 10_000;

const DEVICE_ID = /^[A-Z2-7]{7}(-[A-Z2-7]{7}){7}$/;

/** One Syncthing, with its own keys, home and folder. Paths are relative, so that a repro works in any folder. */
export class SyncNode {
  readonly workspace: Workspace;
  readonly folder: Folder;
  readonly home: string;
  readonly apiKey = randomBytes(12).toString('hex');
  id = '';
  #service: Service | undefined;

  constructor(
    private readonly scope: Scope,
    readonly name: string,
    readonly program: Program,
    public settings: Settings = {},
  ) {
    this.workspace = scope.newWorkspace();
    this.home = `${name}/home`;
    this.folder = new Folder(scope, this.workspace, `${name}/files`);
    scope.secret(this.apiKey);
  }

  get serveArgs(): string[] {
    return ['serve', '--home', this.home, '--no-browser', '--no-restart', '--no-upgrade'];
  }

  /** A client without the key. */
  get anonymous(): HttpClient {
    return new HttpClient(this.scope, this.service.port, { prefix: '/rest' });
  }

  get api(): HttpClient {
    return this.anonymous.with({ headers: { 'X-API-Key': this.apiKey } });
  }

  /** Makes its keys and learns its id. */
  async generate(): Promise<void> {
    const { scope, program, workspace, home } = this;
    this.folder.makeDirectory('.');
    try {
      const generated = await scope.launch(['generate', '--home', home, '--no-port-probing'], { program, workspace });
      expectExit(generated, 0, 'generate');
      const args = ['device-id', '--home', home];
      scope.note(`id_${this.name}=$(${shellJoin([program.path, ...program.args, ...args])}); echo "$id_${this.name}"`);
      this.id = expectExit(await scope.launch(args, { program, workspace, quiet: true }), 0, 'device-id').trim();
      expectThat(DEVICE_ID.test(this.id), 'a device id: eight groups of seven letters and digits', this.id);
    } catch (error) {
      if (program.role !== 'reference' || !(error instanceof CheckFailure)) throw error;
      throw new Error(`The reference could not make its keys: ${error.difference.actual}`, { cause: error });
    }
  }

  /** Starts it, or starts it again, and waits for its first scan. */
  async start(peer: SyncNode): Promise<void> {
    if (this.#service) await this.#service.start();
    else {
      this.#service = await this.scope.startService({
        name: `${this.program.role} node ${this.name}`,
        program: this.program,
        workspace: this.workspace,
        ports: 2,
        command: (address) => {
          this.#configure(address, peer);
          return { args: this.serveArgs };
        },
        ready: ({ port }) => this.#answers(port),
        stopTimeoutMs: SLOW_STOP_MS + this.scope.timeoutMs,
        killAtEnd: true,
      });
    }
    this.scope.note(`pid_${this.name}=$!; until curl -so /dev/null ${this.anonymous.origin}; do sleep 0.2; done`);
    // A folder is also idle before its first scan. Asking for one waits for that too.
    await eventually(
      this.scope,
      `node ${this.name} scans`,
      () => this.act('scan'),
      () => true,
    );
    await this.status({ state: 'idle' });
  }

  async stop(): Promise<void> {
    this.scope.note(`kill $pid_${this.name}; wait $pid_${this.name}`);
    expectEqual(await this.service.stop(), { status: 0, signal: null }, `how node ${this.name} ends on SIGTERM`);
  }

  async kill(): Promise<void> {
    // Upstream is a monitor and a worker.
    this.scope.note(`kill -KILL $pid_${this.name} $(pgrep -P $pid_${this.name})`);
    await this.service.kill();
  }

  /** Ends the repro, so that pasting it leaves nothing running. */
  noteEnd(): void {
    if (this.#service) this.scope.note(`kill $pid_${this.name}`);
  }

  /** Posts to one of the folder's actions, such as `scan` or `revert`. */
  async act(action: string, json?: unknown): Promise<void> {
    (await this.api.post(`/db/${action}?folder=${FOLDER_ID}`, json)).expect(200);
  }

  /** Writes files, and scans. */
  async publish(files: Tree): Promise<void> {
    this.folder.write(files);
    await this.act('scan');
  }

  /** Waits until the JSON at `path` has these fields. */
  async reports(path: string, fields: object): Promise<void> {
    await eventually(this.scope, `${path} on node ${this.name} has ${JSON.stringify(fields)}`, async () => {
      expectFields((await this.api.get(path)).expect(200).json(z.unknown()), fields, path);
      return true;
    });
  }

  status(fields: object): Promise<void> {
    return this.reports(`/db/status?folder=${FOLDER_ID}`, fields);
  }

  sees(peer: SyncNode, connected = true): Promise<void> {
    return this.reports('/system/connections', { connections: { [peer.id]: { connected } } });
  }

  get service(): Service {
    if (!this.#service) throw new Error(`Node ${this.name} has not been started.`);
    return this.#service;
  }

  /** The generated configuration is never served: it has discovery, relays and crash reports on. */
  #configure({ ports: [apiPort = 0, syncPort = 0] }: ServiceAddress, peer: SyncNode): void {
    const { apiKey, folder, settings, workspace } = this;
    const layout = { folder: folder.path, apiKey, apiPort, syncPort, peerPort: peer.#service?.ports[1] };
    const file = `${this.home}/config.xml`;
    // Reading it first refuses a link or a pipe. The node may have made it read-only.
    if (readOutput(workspace, file)) rmSync(join(workspace.directory, file));
    writeFiles(workspace, { [file]: configuration({ ...layout, id: this.id, peerId: peer.id }, settings) });
    const portable = configuration({ ...layout, id: `$id_${this.name}`, peerId: `$id_${peer.name}` }, settings);
    this.scope.note(`cat > ${file} <<END\n${portable}END`);
  }

  async #answers(port: number): Promise<boolean> {
    const client = new HttpClient(this.scope, port, { quiet: true, headers: { 'X-API-Key': this.apiKey } });
    const status = (await client.get('/rest/system/status')).expect(200).json(z.unknown());
    expectFields(status, { myID: this.id }, 'its status');
    return true;
  }
}
