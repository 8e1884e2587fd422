import { ADDRESS } from './address.js';
import { CASES } from './cases.js';
import { COUNTS } from './counts.js';
import { EVENTS } from './events.js';
import { FILTER } from './filter.js';
import { MODEL } from './model.js';

/** The page's one script. It reads the document, so no text from a report is ever part of it. */
export const SCRIPT = ["'use strict';", MODEL, ADDRESS, CASES, FILTER, COUNTS, EVENTS].join('\n');
