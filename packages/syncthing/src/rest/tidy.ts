import type { HttpAnswer } from '@recipkg-tests/core';

const DEVICE_ID = /^[A-Z2-7]{7}(-[A-Z2-7]{7}){7}$/;

function tidyText(text: string): string {
  return (
    text
      .replace(/(?<=^tcp:\/\/127\.0\.0\.1:)\d+$/, 'PORT')
      // The counter in a file's version follows the clock.
      .replace(/(?<=^[A-Z2-7]{7}:)\d{10}$/, 'CLOCK')
  );
}

function tidyJson(value: unknown, wording: boolean): unknown {
  if (typeof value === 'string') return tidyText(value);
  if (Array.isArray(value)) return value.map((item) => tidyJson(item, wording));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value)
    // Further connections to a peer are opened one by one, in the background.
    .filter(([key]) => key !== 'secondary')
    .map(([key, inner]): [string, unknown] => {
      // Some errors come with the status 200.
      const isWording = !wording && key === 'error' && typeof inner === 'string' && inner !== '';
      return [tidyText(key), isWording ? '(some text)' : tidyJson(inner, wording)];
    });
  // Ids are named only where they are values, so a map from device ids becomes a list of pairs.
  const byDevice = entries.length > 0 && entries.every(([key]) => DEVICE_ID.test(key));
  return byDevice ? { 'by device': entries } : Object.fromEntries(entries);
}

export function tidy(reply: HttpAnswer, wording = false): HttpAnswer {
  return reply.json === undefined ? reply : { ...reply, json: tidyJson(reply.json, wording) };
}
