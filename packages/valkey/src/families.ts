import { bitmaps } from './checks/bitmaps.js';
import { fieldExpiry } from './checks/field-expiry.js';
import { hashes } from './checks/hashes.js';
import { keys } from './checks/keys.js';
import { lists } from './checks/lists.js';
import { sets } from './checks/sets.js';
import { sortedSets } from './checks/sorted-sets.js';
import { streams } from './checks/streams.js';
import { strings } from './checks/strings.js';
import type { Family } from './transcripts/family.js';

export const FAMILIES: Family[] = [strings, keys, hashes, fieldExpiry, lists, sets, sortedSets, bitmaps, streams];
