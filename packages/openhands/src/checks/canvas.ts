import { check, expectEqual, expectFields, topic, z, type Check } from '@recipkg-tests/core';
import { ChatPage } from '../canvas/chat-page.js';
import { visit, type Visit } from '../canvas/visit.js';
import { MODEL_KEY, MODEL_NAME, PROVIDER_TEXT } from '../model.js';
import { keyedClient } from '../server/api.js';

/** The model is shared, so each visit's messages name its folder. */
function inCanvas(id: string, steps: (visit: Visit, question: string, followUp: string) => Promise<void>): Check {
  return check(id, (context) =>
    visit(context, (one) => steps(one, `A question on ${one.folder} today`, `More on ${one.folder} please`)),
  );
}

async function failAfterTheCommand(one: Visit, question: string): Promise<ChatPage> {
  one.setMode('tool-then-auth');
  const chat = await ChatPage.begin(one, question);
  await chat.ends(question, 'error');
  await chat.showsCommand();
  await chat.showsError(true);
  chat.expectCommandRanOnce();
  return chat;
}

async function recover(one: Visit, chat: ChatPage, question: string, followUp: string): Promise<void> {
  one.setMode('success');
  await chat.send(followUp);
  await chat.shows(question, followUp, await chat.ends(followUp, 'finished'));
  await chat.showsError(false);
}

export default topic(
  'canvas',
  [
    inCanvas('a-profile-saves-only-when-the-model-accepts-it', async ({ context, tab, canvas, folder, setMode }) => {
      const { page, step } = tab;
      const name = `for-${folder}`;
      const profiles = keyedClient(context, canvas.server, '/api/profiles');
      const save = (): Promise<void> => step('click "Save"', () => page.getByTestId('save-profile-btn').click());
      await tab.open(`${canvas.url}/settings/llm`);
      await step(`add an advanced profile ${name}: ${MODEL_NAME} at ${canvas.model.baseUrl}`, async () => {
        await page.getByTestId('add-llm-profile').click();
        await page.getByTestId('sdk-section-advanced-toggle').click();
        await page.getByTestId('llm-custom-model-input').fill(MODEL_NAME);
        await page.getByTestId('base-url-input').fill(canvas.model.baseUrl);
        await page.getByTestId('llm-api-key-input').fill(MODEL_KEY);
        await page.getByTestId('profile-name-input').fill(name);
      });
      setMode('auth');
      await save();
      await step("see the model's refusal", () => page.getByText(PROVIDER_TEXT).first().waitFor());
      const kept = await step('see the editor', () => page.getByTestId('profile-name-input').inputValue());
      expectEqual(kept, name, 'the name in the editor');
      (await profiles.get(`/${name}`)).expect(404);
      setMode('success');
      await save();
      await step('see it listed', () => page.getByTestId('profile-row').filter({ hasText: name }).waitFor());
      const stored = (await profiles.get(`/${name}`)).expect(200).json(z.unknown());
      expectFields(stored, { config: { model: MODEL_NAME, base_url: canvas.model.baseUrl } }, 'the stored profile');
    }),
    inCanvas('a-message-in-a-workspace-is-answered', async (one, question) => {
      const chat = await ChatPage.begin(one, question);
      await chat.shows(question, await chat.ends(question, 'finished'));
      await chat.showsError(false);
      expectEqual(one.canvas.server.refused, [], 'what the server asked for beyond loopback');
    }),
    inCanvas('reopening-shows-each-message-once', async (one, question, followUp) => {
      const chat = await ChatPage.begin(one, question);
      const answer = await chat.ends(question, 'finished');
      await chat.shows(question, answer);
      await chat.reopenFromSidebar();
      await chat.shows(question, answer);
      // A repeat could still be on its way. It would come before the answer to this.
      await chat.send(followUp);
      await chat.shows(question, answer, followUp, await chat.ends(followUp, 'finished'));
    }),
    inCanvas('a-command-and-the-401-after-it-survive-a-reload', async (one, question) => {
      const chat = await failAfterTheCommand(one, question);
      await chat.reload();
      await chat.shows(question);
      await chat.showsCommand();
      await chat.showsError(true);
      chat.expectCommandRanOnce();
    }),
    inCanvas('a-follow-up-does-not-run-the-command-again', async (one, question, followUp) => {
      const chat = await failAfterTheCommand(one, question);
      await recover(one, chat, question, followUp);
      await chat.showsCommand();
      chat.expectCommandRanOnce();
    }),
    inCanvas('a-401-survives-a-reload-and-a-follow-up-recovers', async (one, question, followUp) => {
      one.setMode('auth');
      const chat = await ChatPage.begin(one, question);
      await chat.ends(question, 'error');
      await chat.showsError(true);
      await chat.reload();
      await chat.shows(question);
      await chat.showsError(true);
      await recover(one, chat, question, followUp);
    }),
  ],
  { needs: ['canvas', 'server', 'chromium', 'bash'] },
);
