import { z } from 'zod';
import type { HttpStep } from '../../model/http.js';
import { isJsonObject } from '../../system/shapes.js';
import { literalPattern } from '../../system/text/shell-variables.js';
import { fieldAt } from './placeholders.js';
import { splitRequest } from './request.js';

const METHODS = ['get', 'put', 'post', 'delete', 'patch', 'head', 'options'];
const documentSchema = z.object({ paths: z.record(z.string(), z.record(z.string(), z.unknown())) });

/** The operations of an OpenAPI or Swagger document, such as `GET /repos/{owner}/{repo}`: a server's surface. */
export function operationsOf(document: unknown): string[] {
  return Object.entries(documentSchema.parse(document).paths).flatMap(([path, item]) =>
    METHODS.filter((method) => method in item).map((method) => `${method.toUpperCase()} ${path}`),
  );
}

/** The value at a `$ref`, or the value itself. */
function resolved(document: unknown, value: unknown): unknown {
  const reference = fieldAt(value, '$ref');
  if (typeof reference !== 'string') return value;
  const keys = reference.split('/').slice(1);
  return keys.reduce((inner, key) => (isJsonObject(inner) ? inner[key] : undefined), document);
}

/** The query parameters and body fields in such a document, named as steps use them: `GET /a ?page`, `PUT /a with b`. */
export function inputsOf(document: unknown): string[] {
  const { paths } = documentSchema.parse(document);
  return operationsOf(document).flatMap((operation) => {
    const [method = '', path = ''] = operation.split(' ');
    const described = paths[path]?.[method.toLowerCase()];
    const listed = fieldAt(described, 'parameters');
    const parameters = (Array.isArray(listed) ? listed : []).map((one) => resolved(document, one));
    const within = (place: string): unknown[] => parameters.filter((one) => fieldAt(one, 'in') === place);
    const body = fieldAt(within('body')[0] ?? fieldAt(described, 'requestBody.content.application/json'), 'schema');
    const fields = fieldAt(resolved(document, body), 'properties');
    return [
      ...within('query').map((one) => `${operation} ?${String(fieldAt(one, 'name'))}`),
      ...Object.keys(isJsonObject(fields) ? fields : {}).map((name) => `${operation} with ${name}`),
    ];
  });
}

interface Route {
  name: string;
  pattern: RegExp;
}

const routes = new WeakMap<ReadonlySet<string>, Route[]>();

/** The most exact first: `/issues/comments` before `/issues/{index}`, and a parameter with slashes last. */
function routesOf(surface: ReadonlySet<string>): Route[] {
  const fixedParts = (name: string): string[] => name.split(/\{[^}]*\}/);
  const exactFirst = [...surface].sort(
    (left, right) => fixedParts(right).join('').length - fixedParts(left).join('').length,
  );
  const compile = (name: string, last: string): Route => {
    const source = fixedParts(name).map(literalPattern).join('[^/]+');
    return { name, pattern: new RegExp(`^${source}${last}$`) };
  };
  // A path or a branch at the end may hold slashes.
  const open = exactFirst.filter((name) => /\{[^}]*(path|ref|branch|head|tag|archive)[^}]*\}$/i.test(name));
  return [...exactFirst.map((name) => compile(name, '')), ...open.map((name) => compile(name, '/.*'))];
}

export function operationOf(request: string, surface: ReadonlySet<string>): string {
  if (!routes.has(surface)) routes.set(surface, routesOf(surface));
  return (
    routes.get(surface)?.find(({ pattern }) => pattern.test(request))?.name ??
    request.replace(/(?<=\/)\d+(?=\/|$)/g, '{n}')
  );
}

/** The site is ours, so its steps go by what they mean for the server. Forgetting its requests means nothing. */
const SITE_STEPS: Record<string, string[]> = {
  GET: ['what the server sends'],
  PUT: ['a change of a page that it fetches'],
};

/** A step's operation, its parameters and fields, and who sends it. */
export function usesOfStep(step: HttpStep, surface: ReadonlySet<string>): string[] {
  const { method, path, query } = splitRequest(step);
  if (step.to === 'site') return SITE_STEPS[method] ?? [];
  const neighbour = step.to !== undefined && step.to !== 'origin';
  const operation = neighbour ? `${method} to ${step.to ?? ''}` : operationOf(`${method} ${path}`, surface);
  const parameters = [...new Set(new URLSearchParams(query).keys())].map((name) => `${operation} ?${name}`);
  const fields = Object.keys(isJsonObject(step.json) ? step.json : {}).map((name) => `${operation} with ${name}`);
  return [operation, ...parameters, ...fields, `as ${step.as ?? 'nobody'}`];
}
