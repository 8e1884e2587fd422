import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  CheckFailure,
  eventually,
  expectEqual,
  expectExit,
  expectThat,
  HttpClient,
  newSecret,
  placeFiles,
  readOutput,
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

/** One Syncthing, with its own keys, home and folder. */
export class SyncNode {
  readonly workspace: Workspace;
  readonly folder: Folder;
  readonly home: string;
  readonly apiKey: string;
  id = '';
  #service: Service | undefined;

  constructor(
    private readonly scope: Scope,
    readonly name: string,
    public program: Program,
    public settings: Settings = {},
  ) {
    this.workspace = scope.newWorkspace();
    this.home = `${name}/home`;
    this.folder = new Folder(scope, this.workspace, `${name}/files`);
    this.apiKey = newSecret(scope, `key_${name}`);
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
      const printed = await scope.launch(['device-id', '--home', home], {
        program,
        workspace,
        savesAs: `id_${this.name}`,
      });
      this.id = expectExit(printed, 0, 'device-id').trim();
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
    // A folder is also idle before its first scan. Asking for one waits for that too, and is a 500 until the folder runs.
    const scan = async (): Promise<number> => (await this.api.post(`/db/scan?folder=${FOLDER_ID}`)).status;
    await eventually(this.scope, `a scan on node ${this.name}`, scan, (status) => status === 200);
    await this.status({ state: 'idle' });
  }

  async stop(): Promise<void> {
    expectEqual(await this.service.stop(), { status: 0, signal: null }, `how node ${this.name} ends on SIGTERM`);
  }

  async kill(): Promise<void> {
    await this.service.kill();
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
    await eventually(this.scope, `${path} on node ${this.name} has ${JSON.stringify(fields)}`, async () =>
      (await this.api.get(path)).expect(200, fields),
    );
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
    placeFiles(this.scope, { [file]: configuration({ ...layout, id: this.id, peerId: peer.id }, settings) }, workspace);
  }

  async #answers(port: number): Promise<boolean> {
    const client = new HttpClient(this.scope, port, { quiet: true, headers: { 'X-API-Key': this.apiKey } });
    (await client.get('/rest/system/status')).expect(200, { myID: this.id });
    return true;
  }
}
