import { topic } from '@recipkg-tests/core';
import { recovered, resumedAfterKill } from '../life.js';
import { survivalChecks } from '../survival-checks.js';

export default topic('sigkill', survivalChecks(recovered, resumedAfterKill));
