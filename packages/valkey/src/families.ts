import { bitmaps } from './checks/bitmaps.js';
import { fieldExpiry } from './checks/field-expiry.js';
import { geo } from './checks/geo.js';
import { hashes } from './checks/hashes.js';
import { hyperloglog } from './checks/hyperloglog.js';
import { keys } from './checks/keys.js';
import { lists } from './checks/lists.js';
import { sets } from './checks/sets.js';
import { sortedSets } from './checks/sorted-sets.js';
import { streams } from './checks/streams.js';
import { strings } from './checks/strings.js';
import type { Family } from './transcripts/family.js';

/** Those that a young server has first. */
export const BASIC_FAMILIES: Family[] = [strings, keys, hashes, fieldExpiry, lists, sets, sortedSets, bitmaps, streams];

export const FAMILIES: Family[] = [...BASIC_FAMILIES, geo, hyperloglog];
