import type { Recipe, RecipeItem } from '@recipkg-tests/core';

/** Canvas has a recipe of its own. This is its version 0.1.12, for upstream `17af119c`. */
const CANVAS = { repository: 'recipkg/openhands', commit: 'cbb809309cb1479d64f7106ce91958b337730f4c' };

const UNNAMED = 'The recipe names no address or control, and no way to point the page at a server.';
const AS_UPSTREAM = `${UNNAMED} The topic \`canvas\` does this, but by upstream's names for them.`;

const CANVAS_ITEMS: [about: string, reason: string][] = [
  ['a first task', AS_UPSTREAM],
  ['changes to files', `${UNNAMED} It describes no container either.`],
  ['feedback on faults', `${UNNAMED} It states a result only for a refused key, which is item 8.`],
  ['the keyboard and window sizes', `${UNNAMED} The look of a page is for a person to judge.`],
  ['automations and other agents', 'The recipe lists these as still to be described.'],
  ['reopening a conversation', AS_UPSTREAM],
  [
    'project skills',
    "It is optional, and states nothing of the page. Items 9 and 10 of the SDK's recipe hold the rest.",
  ],
  ['a key that the model refuses', AS_UPSTREAM],
];

export const recipe: Recipe = {
  repository: 'recipkg/openhands-agent-sdk',
  version: '0.1.9',
  commit: 'c92d949a833d7d61a08d0e4ea009381b3d965f7f',
  upstream: '1.58.2',
  items: [
    {
      item: 1,
      about: 'A conversation with a tool',
      checks: ['sdk-tools/a-valid-call-runs-the-tool', 'sdk-tools/an-invalid-call-is-recorded-and-runs-nothing'],
    },
    {
      item: 2,
      about: 'Faults and restoring',
      checks: [
        'sdk-tools/a-valid-call-is-restored-and-continued',
        'sdk-tools/an-invalid-call-is-restored-and-continued',
      ],
      reason: 'The recipe states no result for a timeout, a cancellation or a repeated request.',
    },
    {
      item: 3,
      about: 'Limits on the tools',
      checks: [
        'tools-editor/the-workspace-root-is-no-boundary',
        'tools-editor/an-allow-list-limits-edits-but-not-views',
      ],
      reason: 'The recipe describes no setting that limits credentials or the network.',
    },
    {
      item: 4,
      about: 'The server',
      checks: [
        'server-auth/ready-needs-no-key',
        'server-auth/no-key-is-refused',
        'server-auth/a-wrong-key-is-refused',
        'server-auth/the-key-as-a-bearer-token-is-refused',
        'server-auth/a-wrong-key-closes-the-event-socket',
        'server-http/creating-gives-an-idle-conversation',
        'server-http/a-message-without-run-is-only-stored',
        'server-http/a-run-answers-the-stored-message',
        'server-http/an-initial-message-runs-even-with-run-false',
        'server-http/a-deleted-conversation-is-gone',
        'server-http/the-count-starts-at-zero',
        'server-http/the-count-follows-creating-and-deleting',
        'server-event-socket/resend-all-replays-every-event-once',
        'server-event-socket/resend-since-replays-from-that-time-on',
        'server-event-socket/a-message-runs-the-agent-and-arrives-live',
        'server-restart/events-keep-their-ids-and-order',
        'server-restart/the-count-is-kept-and-the-deleted-stay-deleted',
        'server-restart/the-event-socket-resends-the-same-events',
      ],
      reason: 'The recipe states no result for remote workspaces or for several subscribers.',
    },
    {
      item: 5,
      about: 'Settings in general',
      reason:
        'It names no setting and no result. Items 7, 9 and 10 hold the tools and skills that the recipe describes.',
    },
    {
      item: 6,
      about: 'Confirmation',
      checks: [
        'sdk-tools/always-confirm-stops-before-the-tool',
        'sdk-tools/running-again-approves-the-call',
        'sdk-tools/a-rejection-is-recorded-and-runs-nothing',
        'sdk-tools/an-approved-call-is-restored-and-continued',
        'sdk-tools/a-rejected-call-is-restored-and-continued',
      ],
    },
    {
      item: 7,
      about: 'The editor and the terminal',
      checks: [
        'tools-editor/create-writes-a-new-file',
        'tools-editor/create-refuses-an-existing-file',
        'tools-editor/replace-refuses-two-matches',
        'tools-editor/replace-changes-a-unique-match',
        'tools-editor/insert-adds-text-after-the-line',
        'tools-editor/undo-reverts-only-the-last-edit',
        'tools-editor/a-relative-path-is-refused',
        'tools-editor/the-workspace-root-is-no-boundary',
        'tools-editor/an-allow-list-limits-edits-but-not-views',
        'tools-terminal/starts-in-the-workspace',
        'tools-terminal/a-variable-persists-between-calls',
        'tools-terminal/a-failing-command-is-not-a-tool-error',
        'tools-terminal/a-command-that-times-out-can-be-collected',
        'tools-terminal/a-json-array-is-refused-as-a-command',
        'tools-agent/the-model-creates-a-file-and-reads-it-back',
      ],
    },
    {
      item: 8,
      about: 'The session socket',
      checks: [
        'server-auth/a-wrong-key-closes-the-session-socket',
        'server-session-socket/minus-one-replays-every-event-once',
        'server-session-socket/every-cursor-replays-exactly-the-later-events',
        'server-session-socket/no-cursor-replays-nothing',
        'server-session-socket/a-frame-that-is-not-json-is-an-error-and-no-more',
        'server-session-socket/a-message-runs-the-agent-and-replays-with-the-same-seq',
        'server-restart/events-keep-their-seq',
      ],
    },
    {
      item: 9,
      about: 'Project skills',
      checks: [
        'sdk-skills/agents-folder-beats-openhands-folder',
        'sdk-skills/the-working-directory-beats-the-git-root',
        'sdk-skills/a-submodule-skill-is-found-from-a-subdirectory',
        'sdk-skills/a-project-skill-replaces-an-explicit-one',
        'sdk-skills/invoking-gives-the-body-its-output-and-its-place',
        'sdk-skills/inline-commands-run-only-on-invocation',
        'sdk-skills/fenced-commands-and-bundled-scripts-never-run',
        'sdk-skills/disabled-skills-are-dropped',
        'sdk-skills/only-explicit-skills-load-without-the-flag',
        'sdk-skills/the-model-sees-descriptions-and-no-hidden-skill',
      ],
    },
    {
      item: 10,
      about: 'Skills that the model invokes',
      checks: [
        'sdk-skills/the-model-sees-descriptions-and-no-hidden-skill',
        'sdk-skills/each-invocation-by-the-model-runs-the-command',
        'sdk-skills/unknown-and-hidden-skills-give-errors',
        'sdk-skills/the-tool-claims-to-be-read-only-and-idempotent',
      ],
    },
    {
      item: 11,
      about: 'A key that the model refuses',
      checks: [
        'sdk-auth/a-401-at-once-ends-the-run',
        'sdk-auth/a-401-at-once-stores-one-error-without-the-key',
        'sdk-auth/a-401-at-once-is-recovered-from-after-reopening',
        'sdk-auth/a-401-after-a-tool-ends-the-run',
        'sdk-auth/a-401-after-a-tool-stores-one-error-without-the-key',
        'sdk-auth/a-401-after-a-tool-is-recovered-from-after-reopening',
      ],
    },
    ...CANVAS_ITEMS.map(([about, reason], index): RecipeItem => ({
      of: CANVAS,
      item: index + 1,
      about: `Canvas: ${about}`,
      reason,
    })),
  ],
};
