import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Locator } from '@recipkg-tests/browser';
import { eventually, expectEqual, expectFields, readOutput, z } from '@recipkg-tests/core';
import { Api, hasEnded } from '../server/api.js';
import { MARKER_COMMAND, MARKER_FILE } from './model-mode.js';
import type { Visit } from './visit.js';

const CONVERSATION_URL = /\/conversations\/([0-9a-f-]{32,36})/;

/** A conversation, as a person has it in the browser. */
export class ChatPage {
  readonly #api: Api;
  #id = '';

  private constructor(private readonly visit: Visit) {
    this.#api = new Api(visit.context, visit.canvas.server);
  }

  /** Chooses the visit's folder on the home page, and sends the first message. */
  static async begin(visit: Visit, message: string): Promise<ChatPage> {
    const { tab, canvas, folder, context } = visit;
    const chat = new ChatPage(visit);
    const path = join(canvas.root, folder);
    await tab.open(canvas.url);
    await tab.step(`add the workspace ${folder} under "Open Workspace", and confirm it`, async () => {
      await chat.#part('open-workspace-button').click();
      await chat.#part('workspace-dropdown').click();
      await chat.#part('add-workspaces-button').click();
      await chat.#part(`folder-browser-entry-${folder}`).click();
      await chat.#part('folder-browser-current-path').filter({ hasText: path }).waitFor();
      await chat.#part('folder-browser-use').click();
      const chosen = (): Promise<string> => chat.#part('workspace-dropdown').inputValue();
      await eventually(context, `${folder} as the chosen workspace`, chosen, (name) => name === folder);
      await chat.#part('workspace-launch-button').click();
    });
    await chat.send(message);
    await tab.step('see the conversation open', () => tab.page.waitForURL(CONVERSATION_URL));
    chat.#id = CONVERSATION_URL.exec(tab.page.url())?.[1] ?? '';
    const stored = (await chat.#api.http.get(`/${chat.#id}`)).expect(200).json(z.unknown());
    expectFields(stored, { workspace: { working_dir: path } }, 'the conversation on the server');
    return chat;
  }

  send(message: string): Promise<void> {
    return this.visit.tab.step(`send "${message}"`, async () => {
      await this.#part('chat-input').fill(message);
      await this.#part('submit-button').click();
    });
  }

  /** Waits for the model to be asked `message`, and for the run to end in `status`. Gives the model's last text. */
  async ends(message: string, status: 'finished' | 'error'): Promise<string> {
    const { context, canvas } = this.visit;
    // A request for a title has the message too, but no tools.
    const asked = (): string | undefined =>
      canvas.model.requests.findLast(({ tools, text }) => tools.length > 0 && text.includes(message))?.uniqueText;
    await eventually(context, `a model request with "${message}"`, asked);
    const ended = await eventually(context, `the status ${status}`, () => this.#api.status({ id: this.#id }), hasEnded);
    expectEqual(ended, status, "the conversation's status on the server");
    return asked() ?? '';
  }

  /** Waits until exactly these messages show, in this order. */
  async shows(...messages: string[]): Promise<void> {
    const shown = this.#part(/^(user|agent)-message$/).filter({ visible: true });
    const read = async (): Promise<string[]> => (await shown.allInnerTexts()).map((text) => text.trim());
    const wanted = `the messages ${JSON.stringify(messages)}`;
    await this.visit.tab.step(`see ${wanted}`, () =>
      eventually(this.visit.context, wanted, read, (texts) => isDeepStrictEqual(texts, messages)),
    );
  }

  showsCommand(): Promise<void> {
    const command = this.#part('chat-interface').getByText(MARKER_COMMAND);
    return this.visit.tab.step(`see the command ${MARKER_COMMAND}, once`, () => command.waitFor());
  }

  showsError(shown: boolean): Promise<void> {
    const icon = this.#part('chat-interface').getByTestId('circle-error-icon');
    const state = shown ? 'visible' : 'hidden';
    return this.visit.tab.step(`see ${shown ? 'the' : 'no'} error state by the input`, () => icon.waitFor({ state }));
  }

  async reload(): Promise<void> {
    await this.visit.tab.step('reload the page', () => this.visit.tab.page.reload());
  }

  async reopenFromSidebar(): Promise<void> {
    const { page, step } = this.visit.tab;
    await step('click "New Chat"', async () => {
      await this.#part('sidebar-conversations-link').click();
      await this.#part('home-chat-launcher').waitFor();
    });
    await step('click the conversation in the sidebar', async () => {
      await page.locator(`a[href*="${this.#id}"]`).getByTestId('conversation-card').click();
      await page.waitForURL(CONVERSATION_URL);
    });
  }

  expectCommandRanOnce(): void {
    const { canvas, folder } = this.visit;
    const marker = readOutput(canvas.server.service.workspace, `~/${folder}/${MARKER_FILE}`);
    expectEqual(marker?.toString(), 'executed\n', `the file ${MARKER_FILE}`);
  }

  #part(testId: string | RegExp): Locator {
    return this.visit.tab.page.getByTestId(testId);
  }
}
