import prometheus from '@recipkg-tests/prometheus';
import { shadowedSubject } from '../http/shadowed.js';
import type { Subject } from '../subject.js';
import { faultSets, prometheusFaults } from './faults.js';
import { writePrometheusWrapper } from './wrapper.js';

const subject = await shadowedSubject(prometheus, prometheusFaults, writePrometheusWrapper);

function setOf(id: string): string | undefined {
  return Object.entries(faultSets).find(([, faults]) => faults.some((fault) => fault.id === id))?.[0];
}

export default {
  ...subject,
  faults: async () => (await subject.faults()).map((fault) => ({ ...fault, set: setOf(fault.id) })),
} satisfies Subject;
