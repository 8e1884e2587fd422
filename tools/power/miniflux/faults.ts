import { apiFaults } from './faults-api.js';
import { contentFaults } from './faults-content.js';
import { fetchingFaults } from './faults-fetching.js';
import { formatFaults } from './faults-formats.js';
import { opmlFaults } from './faults-opml.js';
import { textFaults } from './faults-text.js';
import type { MinifluxFault } from './stage.js';

export const minifluxFaults: readonly MinifluxFault[] = [
  ...apiFaults,
  ...opmlFaults,
  ...fetchingFaults,
  ...formatFaults,
  ...textFaults,
  ...contentFaults,
];
