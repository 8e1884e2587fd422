import type { FastCheck } from '@recipkg-tests/core';
import { quote } from './strings.js';

type Library = typeof FastCheck;
type Text = FastCheck.Arbitrary<string>;

// The alphabets are small, so that values drawn apart often overlap, tie or repeat.

export function anyString(fc: Library, maxLength = 6): Text {
  const unit = fc.constantFrom('a', 'a', 'b', 'b', 'A', ',', ' ', 'é', '😀', '\n');
  return fc.string({ unit, maxLength }).map(quote);
}

export function anyNumber(fc: Library): Text {
  return fc
    .oneof(
      fc.integer({ min: -3, max: 5 }),
      fc.integer({ min: -40, max: 40 }).map((quarters) => quarters / 4),
    )
    .map(String);
}

export function anyScalar(fc: Library): Text {
  return fc.oneof(fc.constantFrom('null', 'false', 'true'), anyNumber(fc), anyString(fc, 2));
}

export function arrayOf(fc: Library, element: Text, maxLength = 5): Text {
  return fc.array(element, { maxLength }).map((elements) => `[${elements.join(',')}]`);
}

export function objectOf(fc: Library, value: Text, maxLength = 3): Text {
  const entry = fc.tuple(fc.constantFrom('b', 'a', 'c', 'B', '1', 'é'), value);
  return fc
    .uniqueArray(entry, { maxLength, selector: ([key]) => key })
    .map((entries) => `{${entries.map(([key, text]) => `"${key}":${text}`).join(',')}}`);
}

export function anyValue(fc: Library, depth = 2): Text {
  if (depth === 0) return anyScalar(fc);
  const inner = anyValue(fc, depth - 1);
  return fc.oneof(anyScalar(fc), arrayOf(fc, inner, 3), objectOf(fc, inner));
}

export function anyArray(fc: Library): Text {
  return fc.oneof(arrayOf(fc, anyValue(fc, 1)), arrayOf(fc, anyNumber(fc), 7), arrayOf(fc, anyString(fc, 2)));
}

export function anyContainer(fc: Library): Text {
  return fc.oneof(anyArray(fc), arrayOf(fc, anyValue(fc), 3), objectOf(fc, anyValue(fc)));
}

export function anyRecords(fc: Library): Text {
  return fc
    .array(fc.tuple(fc.oneof(fc.constantFrom('0', '1', '2'), anyValue(fc, 1)), fc.constantFrom('0', '1')), {
      maxLength: 4,
    })
    .map((rows) => `[${rows.map(([k, j], id) => `{"k":${k},"j":${j},"id":${id}}`).join(',')}]`);
}
