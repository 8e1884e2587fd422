import { fuzzer, type Driver, type Expected, type Outcome } from '@recipkg-tests/core';
import { jobDriver, type JobKinds } from '../driver.js';
import { commandFor } from './plan.js';
import { plans } from './plans.js';

const jobs = jobDriver({ tolerance: 1, anyLog: true });

/** A refusal must be one on both sides. Its status, its words and the files that it leaves are each build's own. */
function expectationOf({ status, stdout }: Outcome): Expected {
  return status === 0 ? { stdout } : { status: 'nonzero', stdout: [], stderr: true };
}

const driver: Driver<JobKinds> = { ...jobs, needs: ['ffmpeg'], troubleIn: ({ problem }) => problem, expectationOf };

export default fuzzer(driver, {
  arbitrary: (fc) => plans(fc).map(commandFor),
});
