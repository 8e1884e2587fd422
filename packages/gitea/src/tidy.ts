import { z, type HttpAnswer, type HttpStep } from '@recipkg-tests/core';

const touchedFiles = z.array(z.looseObject({ filename: z.string(), status: z.string() }));
const users = z.array(z.looseObject({ login: z.string() }));
const names = z.array(z.string());
const merged = z.object({ merged: z.literal(true), mergeable: z.boolean() });
const pushedTo = z.looseObject({
  action: z.literal('synchronized'),
  pull_request: z.looseObject({ mergeable: z.boolean() }),
});

/** Some lists come in the order of a Go map: a hook's events, a team's units, and a commit's files by their status. */
function inOrder(key: string, value: unknown): unknown {
  if (key === 'events' || key === 'units') return names.safeParse(value).data?.toSorted() ?? value;
  // These are sorted by the time of their review, which often ties.
  if (key === 'requested_reviewers')
    return users.safeParse(value).data?.toSorted((left, right) => left.login.localeCompare(right.login)) ?? value;
  if (key !== 'files') return value;
  return (
    touchedFiles.safeParse(value).data?.toSorted((left, right) => left.status.localeCompare(right.status)) ?? value
  );
}

/** Gitea tests a pull request in the background. One that is merged or pushed to meanwhile is left with either answer. */
function withoutRaces(key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('merged' in value || 'action' in value))
    return inOrder(key, value);
  const pushed = pushedTo.safeParse(value).data;
  if (pushed) return { ...pushed, pull_request: { ...pushed.pull_request, mergeable: true } };
  return merged.safeParse(value).success ? { ...value, mergeable: true } : value;
}

function replaced(reply: HttpAnswer, pattern: RegExp, replacement: string): HttpAnswer {
  return JSON.parse(JSON.stringify(reply).replace(pattern, replacement)) as HttpAnswer;
}

/** Takes out of a reply what varies in a way of Gitea's own. */
export function tidy(given: HttpAnswer, { request }: HttpStep): HttpAnswer {
  const reply = JSON.parse(JSON.stringify(given), withoutRaces) as HttpAnswer;
  // Errors quote row ids in many spellings.
  if (reply.status >= 400) return replaced(reply, /(?<=id(?:: ?| |=)\[?)\d+/gi, 'N');
  // A patch ends with the version of Git.
  if (request.endsWith('.patch')) return replaced(reply, /(?<=\\n-- \\n)\d[^\\]*/g, 'VERSION');
  // A new draft wrongly lists every attachment on the server that belongs to no release.
  if (/^POST .*\/releases$/.test(request) && typeof reply.json === 'object' && reply.json && 'assets' in reply.json)
    return Array.isArray(reply.json.assets) ? { ...reply, json: { ...reply.json, assets: [] } } : reply;
  // Links to other pages repeat the id in a filter.
  const filter = /[?&](\w+)=\{(?!owner\}|writer\}|reader\}|run\}|org\})\w+\}/.exec(request)?.[1];
  return filter === undefined ? reply : replaced(reply, new RegExp(`(?<=[?&]${filter}=)\\d+`, 'g'), 'N');
}
