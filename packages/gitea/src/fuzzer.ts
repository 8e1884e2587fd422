import { conversationFuzzer } from '@recipkg-tests/core';
import { attached, comments } from './checks/api/comments.js';
import { issues } from './checks/api/issues.js';
import { labels } from './checks/api/labels.js';
import { belongings, teams } from './checks/api/organizations.js';
import { dependencies, milestones, times } from './checks/api/planning.js';
import { sharing } from './checks/api/repositories.js';
import { rules } from './checks/api/rules.js';
import { profiles } from './checks/api/users.js';
import { driverOptions } from './driver.js';
import { sceneOf, type Area } from './scenes/area.js';

/** The areas of one repository that share a scene, so that a sequence crosses from one to another. */
const tracker: Area = {
  ...issues,
  name: 'tracker',
  operations: [issues, milestones].flatMap(({ operations }) => operations),
};

// Areas that run Git or notify are left out: their work goes through queues, which a random sequence cannot wait for.
const AREAS = [tracker, labels, comments, attached, times, dependencies, sharing, rules, teams, belongings, profiles];

export default conversationFuzzer(
  driverOptions({}),
  AREAS.map((area) => sceneOf(area)),
);
