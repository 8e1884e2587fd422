import aggregations from './aggregations.js';
import circumstances from './circumstances.js';
import compositions from './compositions.js';
import functions from './functions.js';
import histograms from './histograms.js';
import operators from './operators.js';
import ranges from './ranges.js';
import scraped from './scraped.js';
import selectors from './selectors.js';
import syntax from './syntax.js';

export default [
  selectors,
  syntax,
  operators,
  aggregations,
  functions,
  ranges,
  histograms,
  circumstances,
  compositions,
  scraped,
].flat();
