import { toText, type HttpStep } from '@recipkg-tests/core';

type Send = (request: string, json?: unknown, more?: Partial<HttpStep>) => HttpStep;

/** Makes the requests of one actor. */
export function as(actor: string | undefined): Send {
  return (request, json, more) => ({ as: actor, request, json, ...more });
}

export const nobody = as(undefined);
export const owner = as('owner');
export const manager = as('manager');
export const writer = as('writer');
export const reader = as('reader');
export const member = as('member');
export const outsider = as('outsider');

/** The step, keeping the `id` of its reply under this name. */
export function making(name: string, step: HttpStep): HttpStep {
  return { ...step, save: { [name]: 'id', ...step.save } };
}

export function preparing(...steps: HttpStep[]): HttpStep[] {
  return steps.map((step) => ({ ...step, setUp: true }));
}

export const UNSORTED = { anyOrder: 'Upstream does not sort this list.' };

/** A query from its parameters. */
export function query(parameters: Record<string, string>): string {
  const escaped = (text: string): string => text.replace(/[%&+#=]/g, encodeURIComponent);
  return Object.entries(parameters)
    .map(([name, value]) => `${name}=${escaped(value)}`)
    .join('&');
}

export interface Part {
  field: string;
  filename?: string;
  content: string | Uint8Array;
}

/** The body and header of a form with files. */
export function form(...parts: Part[]): Pick<HttpStep, 'body' | 'headers'> {
  const chunks = parts.flatMap(({ field, filename, content }) => [
    `--part\r\nContent-Disposition: form-data; name="${field}"${filename === undefined ? '' : `; filename="${filename}"`}\r\n\r\n`,
    content,
    '\r\n',
  ]);
  return {
    headers: { 'Content-Type': 'multipart/form-data; boundary=part' },
    body: toText(Buffer.concat([...chunks, '--part--\r\n'].map((chunk) => Buffer.from(chunk)))),
  };
}

/** A PNG of two by two blue pixels. */
export const PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAD0lEQVR4nGNgcDgAQhAKABkOBAG/e5EyAAAAAElFTkSuQmCC',
  'base64',
);
