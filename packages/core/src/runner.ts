// What the CLI and the workspace's tools are built from. Targets do not need it.

export { planChecks, type FilterOptions } from './engine/filter.js';
export { platform } from './engine/run.js';
export { selectFor, Session, type SessionOptions, type TargetHeader } from './engine/session.js';
export { codeOf, messageOf } from './system/errors.js';
export { cacheFolder, installPin } from './system/install/install.js';
export { targetOf, type Roster } from './report/known/list.js';
export { knownPath, loadKnown, updateKnown, withKnownLocked } from './report/known/load.js';
export type { KnownUpdate } from './report/known/update.js';
export { recordTarget } from './engine/record.js';
export { countCases } from './cases/recordings.js';
export { failedLabels } from './report/case-keys.js';
export { compareReports, type Change, type ChangeKind, type Comparison } from './report/compare.js';
export {
  cannotStartNotice,
  caseLines,
  explainCheck,
  explainStale,
  notesOf,
  provenanceLines,
  selfCheckNotice,
  STALE_REMEDY,
} from './report/describe.js';
export { groupBy } from './system/group-by.js';
export { combineReports, exitCodeOfCombined, isSideBySide, judgedTargets } from './report/merge/combine.js';
export { foldReports } from './report/merge/fold.js';
export { checksOfCauses, failedIn, narrowReport, rostersOf } from './report/narrow.js';
export { limitNotices } from './report/run-notices.js';
export { hasShapes } from './report/case-marks.js';
export { whyDead } from './report/signs-of-life.js';
export { readReport } from './report/read.js';
export { STATUSES, type Failure, type Status, type Summary } from './report/schema.js';
export { exitCodeOf, isBad, summarize, topicOf } from './report/summary.js';
export { COMMON_VARIABLES, isOn, refuseNearMisses, variablesOf } from './engine/selection/variables.js';
export { plural, printable, shorten, shortenPair } from './system/text/printable.js';
export { didYouMean } from './system/text/suggest.js';
export { findLeftovers, removeLeftover } from './system/workspace/leftovers.js';
export { RunRoot } from './system/workspace/run-root.js';
export { wholeSurface, NO_REASON } from './cases/surface.js';
export { surfaceNotice } from './report/describe.js';
export type { Surface } from './model/target.js';
export type { CaseDifference } from './report/schema.js';
export { causesOf, explain, withCauses } from './report/causes/causes.js';
export type { FailingCase } from './report/causes/failing-cases.js';
export { bySize, narrowed, type Explained } from './report/causes/ranking.js';
export type { Cause } from './report/schema.js';
export { citationOf } from './cases/recipe.js';
export { recipeUrl, refuseWithoutRecipeChecks, scoresNotice } from './report/recipe.js';
