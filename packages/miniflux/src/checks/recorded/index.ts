import access from './access.js';
import discovery from './discovery.js';
import exact from './exact.js';
import fetching from './fetching.js';
import firstQueries from './first-queries.js';
import formats from './formats.js';
import histories from './histories.js';
import icons from './icons.js';
import operations from './operations.js';
import opml from './opml.js';
import queries from './queries.js';
import refresh from './refresh.js';
import rules from './rules.js';
import scraping from './scraping.js';

export default [
  operations,
  access,
  firstQueries,
  queries,
  formats,
  refresh,
  histories,
  fetching,
  rules,
  scraping,
  discovery,
  icons,
  opml,
  exact,
].flat();
