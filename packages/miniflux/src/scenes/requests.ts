// Requests that many conversations make. `{feed}` is the feed that `given` subscribes to.
import { reader, subscriber } from './steps.js';

export const FEED = subscriber('GET /feeds/{feed}');
export const ENTRIES = subscriber('GET /feeds/{feed}/entries');
export const REFRESH = subscriber('PUT /feeds/{feed}/refresh');
export const FORCE = subscriber('PUT /feeds/{feed}/refresh?force=true');

export const ALL = reader('GET /entries');
export const FEEDS = reader('GET /feeds');
export const COUNTERS = reader('GET /feeds/counters');
export const CATEGORIES = reader('GET /categories?counts=true');
