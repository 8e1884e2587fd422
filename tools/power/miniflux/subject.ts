import miniflux from '@recipkg-tests/miniflux';
import { shadowedSubject } from '../http/shadowed.js';
import { minifluxFaults } from './faults.js';
import { writeMinifluxWrapper } from './wrapper.js';

export default await shadowedSubject(miniflux, minifluxFaults, writeMinifluxWrapper);
