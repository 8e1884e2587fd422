import aggregations from './aggregations.js';
import circumstances from './circumstances.js';
import compositions from './compositions.js';
import functions from './functions.js';
import grammar from './grammar.js';
import histograms from './histograms.js';
import matching from './matching.js';
import nesting from './nesting.js';
import oddHistograms from './odd-histograms.js';
import oddValues from './odd-values.js';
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
  grammar,
  matching,
  nesting,
  oddValues,
  oddHistograms,
  scraped,
].flat();
