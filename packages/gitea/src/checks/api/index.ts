import code from './code.js';
import comments from './comments.js';
import editing from './editing.js';
import fields from './fields.js';
import forks from './forks.js';
import hooks from './hooks.js';
import issues from './issues.js';
import labels from './labels.js';
import notifications from './notifications.js';
import organizations from './organizations.js';
import planning from './planning.js';
import pulls from './pulls.js';
import releases from './releases.js';
import repositories from './repositories.js';
import rules from './rules.js';
import teamReviews from './team-reviews.js';
import texts from './texts.js';
import users from './users.js';
import wholeServer from './whole-server.js';

export default [
  issues,
  labels,
  comments,
  planning,
  code,
  editing,
  releases,
  pulls,
  teamReviews,
  rules,
  repositories,
  forks,
  organizations,
  users,
  notifications,
  hooks,
  texts,
  wholeServer,
  fields,
].flat();
