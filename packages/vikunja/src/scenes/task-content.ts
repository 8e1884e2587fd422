import type { HttpStep } from '@recipkg-tests/core';
import { form, making, owner, PICTURE, writer } from '../rest/steps.js';
import { PAGES, scene, TASK } from '../rest/world.js';

const COMMENT = `${TASK}/comments/{comment}`;
const comment = making('comment', owner(`PUT ${TASK}/comments`, { comment: '<p>Note {nth}</p>' }));
const react = owner(`PUT ${TASK}/reactions`, { value: '👍' });
const reactions = owner(`GET ${TASK}/reactions`);
const COMMENT_BODIES = [{ comment: '' }, { comment: '<script>alert("Flåm")</script> & \n🧭' }];

export const comments = scene(
  'comments',
  [
    writer(`PUT ${TASK}/comments`, { comment: 'First' }),
    { ...comment, json: { comment: 'Second' } },
    writer(`PUT ${TASK}/reactions`, { value: '👍' }),
  ],
  [
    { step: owner(`GET ${TASK}/comments`), queries: [...PAGES, 's=first', 'order_by=asc'] },
    { step: owner(`GET ${COMMENT}`) },
    {
      step: owner(`POST ${COMMENT}`, { comment: 'Edited {nth}' }),
      bodies: COMMENT_BODIES,
      readBack: [owner(`GET ${COMMENT}`)],
    },
    { step: reactions },
    { step: react, bodies: [{ value: 'well done' }, { value: 'x'.repeat(21) }, { value: '' }], readBack: [reactions] },
    {
      step: owner('PUT /comments/{comment}/reactions', { value: '🎉' }),
      readBack: [owner('GET /comments/{comment}/reactions'), owner(`GET ${TASK}/comments`)],
    },
    {
      prepare: [react],
      step: owner(`POST ${TASK}/reactions/delete`, { value: '👍' }),
      bodies: [{ value: '🐟' }],
      readBack: [reactions],
    },
    { step: comment, bodies: COMMENT_BODIES, readBack: [owner(`GET ${TASK}?expand=comment_count`)] },
    { prepare: [comment], step: owner(`DELETE ${COMMENT}`), readBack: [owner(`GET ${COMMENT}`)] },
  ],
);

const FILE = `${TASK}/attachments/{file}`;
export const upload = (filename: string, content: string | Uint8Array, name = 'file'): HttpStep =>
  owner(`PUT ${TASK}/attachments`, undefined, {
    ...form({ field: 'files', filename, content }),
    save: { [name]: 'success.0.id' },
  });

export const attachments = scene(
  'attachments',
  [upload('sea.png', PICTURE, 'picture'), upload('log.txt', 'Calm.\n')],
  [
    { step: owner(`GET ${TASK}/attachments`), queries: PAGES },
    { step: owner(`GET ${FILE}`), queries: ['preview_size=sm'] },
    {
      step: owner(`GET ${TASK}/attachments/{picture}`),
      queries: ['preview_size=sm', 'preview_size=xl', 'preview_size=vast'],
      without: ['roles', 'absent'],
    },
    { step: upload('chart {nth}.txt', 'Shoal'), readBack: [owner(`GET ${TASK}`)] },
    { prepare: [upload('scrap.txt', 'Scrap')], step: owner(`DELETE ${FILE}`), readBack: [owner(`GET ${FILE}`)] },
  ],
);
