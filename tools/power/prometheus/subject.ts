import prometheus from '@recipkg-tests/prometheus';
import { shadowedSubject } from '../http/shadowed.js';
import type { Subject } from '../subject.js';
import { firstFaults, prometheusFaults } from './faults.js';
import { writePrometheusWrapper } from './wrapper.js';

const subject = await shadowedSubject(prometheus, prometheusFaults, writePrometheusWrapper);

export default {
  ...subject,
  faults: async () =>
    (await subject.faults()).map((fault) => ({
      ...fault,
      set: firstFaults.some(({ id }) => id === fault.id) ? 'first' : 'second',
    })),
} satisfies Subject;
