import { topic } from '@recipkg-tests/core';
import { lifeEndedBy } from '../life.js';
import { survivalChecks } from '../survival-checks.js';

export default topic('sigkill', survivalChecks(lifeEndedBy('kill')));
