// A change that went wrong leaves other state behind. What only shows that state needs no fix of its own.
import type { CheckReport } from '../schema.js';
import type { FailingCase } from './failing-cases.js';

interface Group {
  cases: FailingCase[];
}

// These say that only one side made the change. A wrong field may be wrong only in the reply.
const ONE_SIDE_REFUSES = /^(2\d\d for [3-5]|[3-5]\d\d for 2)\d\d\b/;
const EMPTY_SUCCESS = /^no body\b/;
/** A set-up compares only statuses, so an empty success goes unseen there. This many checks must fail right after it. */
const SEVERAL_CHECKS = 3;
const MOSTLY = 0.7;

function joined<One extends Group>(groups: One[], sourceOf: (group: One) => One): One[] {
  const sources = groups.map(sourceOf);
  return [...new Set(sources)].map((source) => ({
    ...source,
    cases: groups.flatMap(({ cases }, index) => (sources[index] === source ? cases : [])),
  }));
}

/** Joins reads to a change, if each comes soon after that change had gone wrong in the same check. */
export function withReadsJoined<One extends Group>(groups: One[]): One[] {
  const changes = groups.filter(({ cases }) => cases.some(({ after = [] }) => after.length === 0));
  const onlyEchoes = (reads: One, { cases }: One): boolean =>
    reads.cases.every(({ check, after = [] }) =>
      cases.some((change) => change.check === check && after.includes(change.uses[0] ?? '')),
    );
  return joined(groups, (group) =>
    changes.includes(group) ? group : (changes.find((change) => onlyEchoes(group, change)) ?? group),
  );
}

/** A group whose changes were mostly lost or refused. */
interface Loss<One> {
  group: One;
  lost: FailingCase[];
  /** The changes that a set-up may have lost. */
  unseen: Set<string | undefined>;
}

function lossesIn<One extends Group>(groups: One[]): Loss<One>[] {
  const changes = new Set(groups.flatMap(({ cases }) => cases.flatMap(({ after = [] }) => after)));
  const isLost = ({ uses: [step = ''], shape }: FailingCase): boolean =>
    changes.has(step) && (ONE_SIDE_REFUSES.test(shape) || EMPTY_SUCCESS.test(shape));
  return groups
    .map((group) => ({ group, lost: group.cases.filter(isLost) }))
    .filter(({ group, lost }) => lost.length > group.cases.filter(({ after }) => !after).length / 2)
    .map((loss) => ({
      ...loss,
      unseen: new Set(loss.lost.filter(({ shape }) => EMPTY_SUCCESS.test(shape)).map(({ uses }) => uses[0])),
    }))
    .sort((left, right) => right.lost.length - left.lost.length);
}

/** Joins any failures to a change that was lost or refused before them. `all` has each check's cases in their order. */
export function withAftermathJoined<One extends Group>(groups: One[], all: FailingCase[]): One[] {
  const places = new Map(all.map((one, index) => [one, index]));
  const byPlace = (left: FailingCase, right: FailingCase): number => (places.get(left) ?? 0) - (places.get(right) ?? 0);
  const known = new Map<FailingCase[], Map<CheckReport, FailingCase>>();

  /** The first of these cases in each check. */
  function firstsIn(cases: FailingCase[]): Map<CheckReport, FailingCase> {
    const firsts =
      known.get(cases) ??
      new Map(
        cases
          .toSorted(byPlace)
          .reverse()
          .map((one) => [one.check, one]),
      );
    known.set(cases, firsts);
    return firsts;
  }

  /** `signs` are the failures which show that a check has met the loss. */
  function follows({ cases }: One, { lost, unseen }: Loss<One>, signs = lost): boolean {
    const [firsts, met] = [[...firstsIn(cases).values()], firstsIn(signs)];
    const isEcho = (one: FailingCase): boolean =>
      byPlace(met.get(one.check) ?? one, one) < 0 ||
      (firsts.length >= SEVERAL_CHECKS && (one.after ?? []).some((change) => unseen.has(change)));
    return firsts.filter(isEcho).length >= MOSTLY * firsts.length;
  }

  const losses = lossesIn(groups);
  // A loss that follows another is itself an echo. Of two that follow each other, the larger came first.
  const isEchoOf = (loss: Loss<One>, other: Loss<One>): boolean =>
    other !== loss &&
    follows(loss.group, other) &&
    (losses.indexOf(other) < losses.indexOf(loss) || !follows(other.group, loss));
  const roots = losses.filter((loss) => !losses.some((other) => isEchoOf(loss, other)));
  const sources = new Map(roots.map(({ group }) => [group, group]));
  for (const root of roots) {
    const open = groups.filter((group) => !sources.has(group));
    const signs = [...root.lost, ...open.filter((group) => follows(group, root)).flatMap(({ cases }) => cases)];
    for (const group of open) if (follows(group, root, signs)) sources.set(group, root.group);
  }
  return joined(groups, (group) => sources.get(group) ?? group);
}
