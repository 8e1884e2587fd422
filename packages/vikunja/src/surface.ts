import { operationsOf, z, type Target } from '@recipkg-tests/core';
import { Vikunja } from './server.js';

/** Operations that upstream describes at one place and serves at another. */
const MISDESCRIBED: Record<string, string> = {
  'PUT /labels/{id}': 'POST /labels/{id}',
  'POST /migration/vikunja-file/migrate': 'PUT /migration/vikunja-file/migrate',
  'GET /{username}/avatar': 'GET /avatar/{username}',
};

const because = (reason: string, ...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, reason]));

/** The operations of the server's own description of its v1 API. */
export const surface: Target['surface'] = {
  async list(upstream) {
    const { api } = await Vikunja.start(upstream);
    const document = (await api.get('/v1/docs.json')).expect(200).json(z.unknown());
    return operationsOf(document).map((name) => MISDESCRIBED[name] ?? name);
  },
  reasons: {
    ...because('It needs a paid licence.', '* /admin/*'),
    ...because("It is for upstream's own tests, and writes straight to its tables.", '* /test/*'),
    ...because(
      'It needs a service on the network.',
      ...[
        'POST /auth/openid/{provider}/callback',
        'GET /backgrounds/unsplash/*',
        'POST /projects/{id}/backgrounds/unsplash',
      ],
      ...['microsoft-todo', 'todoist', 'trello'].map((service) => `POST /migration/${service}/migrate`),
    ),
    ...because(
      'It needs a token that is sent by email. Only its refusals are compared.',
      'POST /user/confirm',
      'POST /user/password/reset',
      'POST /user/deletion/confirm',
    ),
    ...because(
      'It needs a code that is computed from the clock. Only its refusals are compared.',
      'POST /user/settings/totp/enable',
    ),
    ...because(
      'It needs a cookie, which a conversation cannot keep. Only its refusals are compared.',
      'POST /user/token/refresh',
    ),
  },
};
