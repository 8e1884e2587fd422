import { variantsOf, type Cast, type Check, type HttpStep, type Operation, type Scene } from '@recipkg-tests/core';
import { conversations, newToken, type Options } from '../driver.js';
import { owner, setUp, words } from './steps.js';

export const REPO = '/repos/{owner}/charts';
/** A second repository of the owner's, with nothing in it. */
export const OTHER = '/repos/{owner}/almanac';
export const ACTORS = ['owner', 'writer', 'reader', 'outsider', 'root'];

const READ_SCOPES = words('admin issue misc notification organization repository user').map((name) => `read:${name}`);
const TOKENS = [
  newToken('owner', 'narrow', ['write:activitypub']),
  newToken('owner', 'reading', READ_SCOPES),
  newToken('owner', 'public', ['public-only', 'all']),
];
const OTHERS = [undefined, ...words('outsider owner:narrow owner:public owner:reading reader writer root')];

/** `charts`, with a collaborator who reads and one who writes. */
export function repository(settings: object = {}): HttpStep[] {
  return [
    owner('POST /user/repos', { name: 'charts', private: true, ...settings }, { save: { repo: 'id' } }),
    owner(`PUT ${REPO}/collaborators/{reader}`, { permission: 'read' }),
    owner(`PUT ${REPO}/collaborators/{writer}`, { permission: 'write' }),
  ];
}

export const otherRepository = owner('POST /user/repos', { name: 'almanac', private: true });

/** One part of the API: its operations, and the state on which they are tried. */
export interface Area extends Options {
  name: string;
  names?: string[];
  steps: HttpStep[];
  operations: Operation[];
  /** They run Git, as the scene does. An area that has the key tries all its variants in one conversation. */
  costly?: Operation[];
  /** Its roles are tried on a public `charts` too. */
  alsoPublic?: boolean;
}

function absentIn({ steps }: Area): Cast['absent'] {
  return (parameter, { step, isLast }) => {
    // The right id under the wrong repository must find nothing.
    const elsewhere = parameter === 'repo' && steps.includes(otherRepository) && step.request.includes(REPO);
    if (elsewhere && (!isLast || step.request.startsWith('GET'))) return ['absent', 'almanac'];
    if (parameter === 'sha') return ['abcde'.repeat(8), 'absent'];
    return /id$|index|position/.test(parameter) ? ['987654', ...(isLast ? ['absent'] : [])] : ['absent'];
  };
}

export function sceneOf(area: Area, operations = area.operations): Scene {
  const { name, names, steps } = area;
  // A token that may read says nothing new of a read.
  const readers = OTHERS.filter((as) => as !== 'owner:reading');
  return {
    name,
    actors: ACTORS,
    names,
    steps: setUp([...TOKENS, ...steps]),
    operations: operations.map((one) => (one.step.request.startsWith('GET') ? { others: readers, ...one } : one)),
    others: OTHERS,
    absent: absentIn(area),
  };
}

function withOthers(scene: Scene, others: Cast['others']): Scene {
  const among = (one: Operation): Cast['others'] => others.filter((as) => (one.others ?? others).includes(as));
  return { ...scene, operations: scene.operations.map((one) => ({ ...one, others: among(one) })) };
}

function inPublic(scene: Scene): Scene {
  const steps = [...scene.steps, ...setUp([owner(`PATCH ${REPO}`, { private: false })])];
  return withOthers({ ...scene, name: `${scene.name} in public`, steps }, [undefined, 'outsider']);
}

/** Most refusals of a role, and of an absent owner or repository, are worded alike, so only the first operation has them. */
function forWording(scene: Scene): Scene {
  const operations = scene.operations.map((one, index) => (index === 0 ? one : { ...one, others: [] }));
  const absent: Cast['absent'] = (parameter, place) =>
    place.step === operations[0]?.step || (place.isLast && parameter !== 'repo')
      ? (scene.absent?.(parameter, place).slice(0, 1) ?? [])
      : [];
  return { ...scene, operations, absent };
}

/** The checks that are derived from an area's operations. Their ids start with its name. */
export function checksOf(area: Area): Check[] {
  const { name, operations, costly, alsoPublic } = area;
  const scene = sceneOf(area);
  const check = (claim: string, scenes: Scene[], kinds?: Parameters<typeof variantsOf>[2], wording = false): Check =>
    conversations(`${name}-${claim}`, ({ surface }) => scenes.map((one) => variantsOf(one, surface, kinds)), {
      ...area,
      wording,
    });
  const worded = check('errors-are-worded-alike', [forWording(scene)], ['again', 'roles', 'absent'], true);
  if (costly) {
    const whole = check('answer-each-role-and-input', [sceneOf(area, [...operations, ...costly])]);
    return operations.length > 0 ? [whole, worded] : [whole];
  }
  return [
    check('follow-each-option', [scene], ['options', 'again']),
    check('give-each-role-its-due', [scene, ...(alsoPublic ? [inPublic(scene)] : [])], ['roles']),
    check('withstand-bad-requests', [scene], ['absent', 'malformed']),
    worded,
  ];
}

/** A check of one conversation, written by hand. `scene` only prepares it. */
export function story(
  id: string,
  { scene, steps, names, ...options }: Options & { scene: HttpStep[]; steps: HttpStep[]; names?: string[] },
): Check {
  const all = [...setUp(scene), ...steps];
  const text = JSON.stringify(all);
  const actors = ACTORS.filter((name) => new RegExp(`"as":"${name}\\b|\\{${name}(_id)?\\}`).test(text));
  return conversations(id, () => [{ name: id.split('-').slice(0, 3).join(' '), actors, names, steps: all }], options);
}
