import { expectEqual, z, type Scope } from '@recipkg-tests/core';
import type { FakeModel } from '@recipkg-tests/fake-model';
import { eventSchema } from '../events.js';
import { makeFolder } from '../files.js';
import { llmFor } from '../model.js';
import { Remote, sdkDriver, secondSdkDriver, type DriverFixture } from './driver.js';

export const skillsSchema = z.array(z.object({ name: z.string(), content: z.string() }));

const stateSchema = z.object({
  id: z.string(),
  status: z.string(),
  events: z.array(eventSchema),
  skills: skillsSchema,
  invoked_skills: z.array(z.string()),
  raised: z.object({ type: z.string(), cause: z.string().nullable(), text: z.string() }).optional(),
});
export type State = z.infer<typeof stateSchema>;

export interface ConversationOptions {
  /** Default: the SDK's. */
  driver?: DriverFixture;
  /** Relative to the scope's directory. Default: that directory. */
  folder?: string;
  tools?: { name: string; params?: object }[];
  /** The arguments of an AgentContext. */
  context?: object;
  alwaysConfirm?: boolean;
  /** That of a stored conversation, to restore it. */
  id?: string;
}

/** A LocalConversation in a driver. */
export class Conversation {
  private constructor(
    private readonly scope: Scope,
    readonly model: FakeModel,
    private readonly options: ConversationOptions,
    readonly remote: Remote,
    /** As the last call left it. */
    public state: State,
  ) {}

  static async open(scope: Scope, model: FakeModel, options: ConversationOptions = {}): Promise<Conversation> {
    const remote = await Remote.in(scope, options.driver ?? sdkDriver);
    const settings = {
      workspace: makeFolder(scope, options.folder),
      persistence_dir: scope.workspace.tmp,
      llm: llmFor(model),
      tools: options.tools ?? [],
      conversation_id: options.id,
      context: options.context,
      always_confirm: options.alwaysConfirm,
    };
    const state = await remote.call('open_conversation', settings, stateSchema);
    return new Conversation(scope, model, options, remote, state);
  }

  send = (text: string): Promise<State> => this.#step('send_message', { text });
  reject = (reason: string): Promise<State> => this.#step('reject_pending_actions', { reason });

  /** Runs, and requires the status that it ends in. It must raise if that is `error`, and only then. */
  async runTo(status: string): Promise<State> {
    const state = await this.#step('run');
    if (status !== 'error') expectEqual(state.raised, undefined, 'what run() raised');
    expectEqual(state.status, status, 'the status after run()');
    return state;
  }

  /** Closes it, and opens it by its id in another process. */
  async reopen(): Promise<Conversation> {
    const { id } = await this.#step('close');
    const options = { ...this.options, driver: secondSdkDriver, alwaysConfirm: undefined, id };
    return Conversation.open(this.scope, this.model, options);
  }

  async #step(operation: string, args: object = {}): Promise<State> {
    return (this.state = await this.remote.call(operation, args, stateSchema));
  }
}
