import type { Target } from '@recipkg-tests/core';
import { newAccount } from './instance.js';
import { ABSENT } from './scenes/steps.js';

/** Miniflux has no description of its API, so these are its routes under /v1, each with its methods. */
const ROUTES = {
  '/api-keys': 'GET POST',
  '/api-keys/{key}': 'DELETE',
  '/categories': 'GET POST',
  '/categories/{category}': 'PUT DELETE',
  '/categories/{category}/entries': 'GET',
  '/categories/{category}/entries/{entry}': 'GET',
  '/categories/{category}/feeds': 'GET',
  '/categories/{category}/mark-all-as-read': 'PUT',
  '/categories/{category}/refresh': 'PUT',
  '/discover': 'POST',
  '/enclosures/{enclosure}': 'GET PUT',
  '/entries': 'GET PUT',
  '/entries/ids': 'GET',
  '/entries/{entry}': 'GET PUT',
  '/entries/{entry}/bookmark': 'PUT',
  '/entries/{entry}/fetch-content': 'GET',
  '/entries/{entry}/save': 'POST',
  '/entries/{entry}/star': 'PUT',
  '/export': 'GET',
  '/feeds': 'GET POST',
  '/feeds/counters': 'GET',
  '/feeds/refresh': 'PUT',
  '/feeds/{feed}': 'GET PUT DELETE',
  '/feeds/{feed}/entries': 'GET',
  '/feeds/{feed}/entries/import': 'POST',
  '/feeds/{feed}/entries/{entry}': 'GET',
  '/feeds/{feed}/icon': 'GET',
  '/feeds/{feed}/mark-all-as-read': 'PUT',
  '/feeds/{feed}/refresh': 'PUT',
  '/flush-history': 'PUT DELETE',
  '/icons/{icon}': 'GET',
  '/import': 'POST',
  '/integrations/status': 'GET',
  '/me': 'GET',
  '/users': 'GET POST',
  '/users/{user}': 'GET PUT DELETE',
  '/users/{user}/mark-all-as-read': 'PUT',
  '/version': 'GET',
};

export const surface: Target['surface'] = {
  /** Upstream confirms each: only for a route that it lacks does it answer in plain text. */
  async list(upstream) {
    const { api } = await newAccount(upstream);
    const routes = Object.entries(ROUTES).flatMap(([path, methods]) =>
      methods.split(' ').map((method) => ({ method, path })),
    );
    for (const { method, path } of routes) {
      const { headers } = await api.send(method, path.replace(/\{\w+\}/g, String(ABSENT)));
      if (headers['content-type']?.startsWith('text/plain'))
        throw new Error(`Upstream has no route ${method} ${path}. Remove it from src/surface.ts.`);
    }
    return routes.map(({ method, path }) => `${method} ${path}`);
  },
};
