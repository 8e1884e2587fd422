import gitea from '@recipkg-tests/gitea';
import { shadowedSubject } from '../http/shadowed.js';
import { giteaFaults } from './faults.js';
import { writeGiteaWrapper } from './wrapper.js';

export default await shadowedSubject(gitea, giteaFaults, writeGiteaWrapper);
