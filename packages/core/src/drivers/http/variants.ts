import type { Conversation, HttpStep } from '../../model/http.js';
import type { Cast, Operation, Scene, Variant } from '../../model/operation.js';
import { isJsonObject, typeOfJson } from '../../system/shapes.js';
import { operationOf } from './operations.js';
import { splitRequest } from './request.js';
import { JSON_TYPE } from './wire.js';

const ABSENT = '987654';
/** More would be near-copies: a server reads all the fields of a body in one way. */
const MOST_MISTYPED = 5;
const OF_ANOTHER_TYPE: Record<string, unknown> = { string: 7, number: 'seven', boolean: 'yes' };

export function isRead(step: HttpStep): boolean {
  return ['GET', 'HEAD'].includes(splitRequest(step).method);
}

export function numbered(steps: HttpStep[], nth: number): HttpStep[] {
  return JSON.parse(JSON.stringify(steps).replaceAll('{nth}', String(nth))) as HttpStep[];
}

/** The request alone: a variant may be refused, so it neither waits nor replaces a saved value. */
export function bare(step: HttpStep): HttpStep {
  return { ...step, save: undefined, until: undefined, nextSecond: undefined };
}

export function optionsOf({ step, queries = [], bodies = [] }: Operation): HttpStep[] {
  const joint = step.request.includes('?') ? '&' : '?';
  return [
    ...queries.map((query) => ({ ...bare(step), request: `${step.request}${joint}${query}` })),
    ...bodies.map((body) => ({ ...bare(step), json: { ...(step.json as object), ...body } })),
  ];
}

function withAbsentThings(step: HttpStep, cast: Cast, surface: ReadonlySet<string>): HttpStep[] {
  const { method, path, query } = splitRequest(step);
  const operation = operationOf(`${method} ${path}`, surface);
  if (!surface.has(operation)) throw new Error(`"${step.request}" is no operation of the recorded surface.`);
  const template = operation.slice(method.length + 1).split('/');
  const segments = path.split('/');
  return template.flatMap((part, index) => {
    const parameter = /^\{([^}]*)\}/.exec(part)?.[1];
    if (parameter === undefined) return [];
    const isLast = !template.slice(index + 1).some((later) => later.includes('{'));
    // `{index}.{format}` keeps its format, and a path at the end goes whole.
    const ending = part.includes('}.') ? (/\.\w+$/.exec(segments[index] ?? '')?.[0] ?? '') : '';
    const rest = index === template.length - 1 ? [] : segments.slice(index + 1);
    return (cast.absent?.(parameter, { step, isLast }) ?? [ABSENT]).map((value) => {
      const changed = [...segments.slice(0, index), value + ending, ...rest].join('/');
      return { ...bare(step), request: `${method} ${changed}${query && `?${query}`}` };
    });
  });
}

function malformed({ step, bodies = [] }: Operation): HttpStep[] {
  const { json } = step;
  if (!isJsonObject(json)) return [];
  const raw = (body: string): HttpStep => ({
    ...bare(step),
    json: undefined,
    body,
    headers: { ...JSON_TYPE, ...step.headers },
  });
  const fields = Object.entries(Object.assign({}, ...bodies.toReversed(), json) as Record<string, unknown>);
  const types = fields.map(([, value]) => typeOfJson(value));
  const firstOfItsType = fields.filter(([, value], index) => types.indexOf(typeOfJson(value)) === index);
  const mistyped = [...new Set([...firstOfItsType, ...fields])]
    .slice(0, MOST_MISTYPED)
    .map(([key, value]) => ({ ...json, [key]: isId(value) ? [value] : (OF_ANOTHER_TYPE[typeof value] ?? 'seven') }));
  const lacking = Object.keys(json)
    .slice(0, MOST_MISTYPED)
    .map((key) => Object.fromEntries(Object.entries(json).filter(([other]) => other !== key)));
  const distinct = new Map([[json], {}, ...lacking, ...mistyped].map((body) => [JSON.stringify(body), body]));
  return [raw('{"cut'), raw(''), ...[...distinct.values()].map((body) => ({ ...bare(step), json: body }))];
}

/** A saved value may be a number or a string. */
function isId(value: unknown): boolean {
  return typeof value === 'string' && /^\{(?!nth)\w+\}$/.test(value);
}

/** Groups of steps, each with a number of its own. */
function groupsOf(operation: Operation, kinds: Variant[], cast: Cast, surface: ReadonlySet<string>): HttpStep[][] {
  const { step, prepare = [], readBack = [], others = cast.others, without = [] } = operation;
  const has = (kind: Variant): boolean => kinds.includes(kind) && !without.includes(kind);
  const before = prepare.map((one) => ({ ...one, setUp: true }));
  const shown = readBack.map(bare);
  // Where the ordinary request is not the subject, it is sent only for what later operations need of it.
  const ordinary = kinds.includes('options')
    ? [...before, step, ...readBack]
    : isRead(step) && !step.save && !step.until
      ? []
      : [...before, { ...step, setUp: true }, ...readBack.filter((one) => one.save ?? one.until)];
  const again = has('again') && !isRead(step) ? [bare(step), ...shown] : [];
  const roles = has('roles') ? others.filter((as) => as !== step.as).map((as) => ({ ...bare(step), as })) : [];
  const absent = has('absent') ? withAbsentThings(step, cast, surface) : [];
  const bad = has('malformed') ? malformed(operation) : [];
  const each = (steps: HttpStep[], after: HttpStep[]): HttpStep[][] => steps.map((one) => [...before, one, ...after]);
  const lastShown = (groups: HttpStep[][]): HttpStep[][] =>
    groups.map((group, index) => (index === groups.length - 1 ? [...group, ...shown] : group));
  return [
    [...ordinary, ...again],
    ...each(has('options') ? optionsOf(operation) : [], shown),
    ...lastShown(each(roles, [])),
    ...lastShown([[...absent, ...bad]].filter((steps) => steps.length > 0).map((steps) => [...before, ...steps])),
  ];
}

const ALL_VARIANTS: Variant[] = ['options', 'again', 'roles', 'absent', 'malformed'];

/**
 * The scene, and then these kinds of variant of each of its operations. `surface` tells which parts of a path are
 * parameters: a check's generator has it as `upstream.surface`.
 */
export function variantsOf(scene: Scene, surface: ReadonlySet<string>, kinds = ALL_VARIANTS): Conversation {
  const { name, actors, names, steps, operations } = scene;
  const tried = operations.flatMap((operation, index) =>
    // Numbered within the operation, so that a new variant changes little of a recording.
    groupsOf(operation, kinds, scene, surface).flatMap((group, nth) => numbered(group, (index + 1) * 100 + nth)),
  );
  return { name, actors, names, steps: [...steps, ...tried] };
}
