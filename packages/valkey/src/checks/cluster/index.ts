import { topic } from '@recipkg-tests/core';
import clients from './clients.js';
import membership from './membership.js';
import migration from './migration.js';
import routing from './routing.js';
import slots from './slots.js';
import topology from './topology.js';

export default topic('cluster', [...slots, ...routing, ...topology, ...migration, ...membership, ...clients], {
  tags: ['cluster'],
});
