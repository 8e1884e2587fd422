import prometheus from '@recipkg-tests/prometheus';
import { shadowedSubject } from '../http/shadowed.js';
import { prometheusFaults } from './faults.js';
import { writePrometheusWrapper } from './wrapper.js';

export default await shadowedSubject(prometheus, prometheusFaults, writePrometheusWrapper);
