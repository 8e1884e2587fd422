import { topic } from '@recipkg-tests/core';
import common from './common.js';
import patterns from './patterns.js';
import rarer from './rarer.js';

export default topic('pairs', [common, rarer, patterns].flat());
