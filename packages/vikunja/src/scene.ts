import {
  check,
  type Check,
  type CheckContext,
  type CheckOptions,
  type HttpClient,
  type HttpReply,
} from '@recipkg-tests/core';
import { idOf, PERMISSION, signUp, type Permission } from './api.js';
import { Vikunja } from './server.js';

export const PROJECT = { title: 'Garden' };
export const TASK = {
  title: 'Plant tulips',
  description: 'By the gate',
  due_date: '2031-03-04T05:06:07Z',
  priority: 3,
};

/** A server on which `owner` has one project with one task. */
export interface Scene {
  server: Vikunja;
  owner: HttpClient;
  projectId: number;
  /** Paths, to follow `/v1` or `/v2`. */
  project: string;
  task: string;
}

export function serverCheck(id: string, steps: (server: Vikunja) => Promise<void>, options?: CheckOptions): Check {
  return check(id, async (context: CheckContext) => steps(await Vikunja.start(context)), options);
}

export function sceneCheck(id: string, steps: (scene: Scene) => Promise<void>, options?: CheckOptions): Check {
  return serverCheck(
    id,
    async (server) => {
      const owner = await signUp(server, 'owner');
      const projectId = idOf(await owner.put('/v1/projects', PROJECT));
      const project = `/projects/${projectId}`;
      const task = `/tasks/${idOf(await owner.put(`/v1${project}/tasks`, TASK))}`;
      await steps({ server, owner, projectId, project, task });
    },
    options,
  );
}

/** Signs up a user, and shares the project with them. */
export async function invite(scene: Scene, username: string, level: Permission): Promise<HttpClient> {
  const user = await signUp(scene.server, username);
  const share = { username, permission: PERMISSION[level] };
  (await scene.owner.put(`/v1${scene.project}/users`, share)).expect(201, share);
  return user;
}

export async function setPermission({ owner, project }: Scene, username: string, level: Permission): Promise<void> {
  const change = { permission: PERMISSION[level] };
  (await owner.post(`/v1${project}/users/${username}`, change)).expect(200, change);
}

export async function revoke({ owner, project }: Scene, username: string): Promise<void> {
  (await owner.delete(`/v1${project}/users/${username}`)).expect(200);
}

/** Requires 403, and that the owner still sees the project and its one task as they were made. */
export async function expectForbidden({ owner, project }: Scene, reply: HttpReply): Promise<void> {
  reply.expect(403);
  (await owner.get(`/v1${project}`)).expect(200, PROJECT);
  (await owner.get(`/v1${project}/tasks`)).expect(200, [{ ...TASK, done: false }]);
}
