import { topic } from '@recipkg-tests/core';
import config from './config.js';
import metrics from './metrics.js';
import rules from './rules.js';
import unitTests from './unit-tests.js';

export default topic('promtool', [config, rules, metrics, unitTests].flat());
