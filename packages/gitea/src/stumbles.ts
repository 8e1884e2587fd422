// Upstream answers some bad requests with a 500. That is its bug, and a rebuild may refuse them properly.
import { z, type HttpAnswer } from '@recipkg-tests/core';

export const ANY_REFUSAL = 'any-refusal';

/** The checks, without their topics, whose recordings hold a 500. They get the tag, and no other check is lenient. */
export const STUMBLING = new Set([
  'authors-keep-their-comments-and-events-are-none',
  'comments-errors-are-worded-alike',
  'comments-withstand-bad-requests',
  'branches-answer-each-role-and-input',
  'file-changes-answer-each-role-and-input',
  'wiki-pages-answer-each-role-and-input',
  'authors-and-locks-decide-who-may-write',
  'issues-errors-are-worded-alike',
  'issues-follow-each-option',
  'issues-withstand-bad-requests',
  'threads-give-each-role-its-due',
  'a-teams-units-decide-what-its-members-may-do',
  'organizations-follow-each-option',
  'teams-follow-each-option',
  'teams-withstand-bad-requests',
  'an-open-dependency-keeps-an-issue-open',
  'dependencies-errors-are-worded-alike',
  'dependencies-follow-each-option',
  'dependencies-withstand-bad-requests',
  'times-follow-each-option',
  'pull-requests-answer-each-role-and-input',
  'releases-answer-each-role-and-input',
  'statuses-answer-each-role-and-input',
  'repositories-follow-each-option',
  'stars-topics-and-collaborators-follow-each-option',
  'accounts-follow-each-option',
  'profiles-follow-each-option',
  'tokens-and-applications-give-each-role-its-due',
]);

const REFUSALS = [400, 403, 404, 409, 412, 413, 422, 500];
const envelope = z.object({ message: z.string() });

/** Whether this reply will do in the place of a 500 of upstream's. */
export function refusesInstead(expected: HttpAnswer, { status, json }: HttpAnswer): boolean {
  return expected.status === 500 && REFUSALS.includes(status) && envelope.safeParse(json).success;
}
