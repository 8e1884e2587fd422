// Reads the TOML blocks of manifests, locks and prompts.
import { createHash } from 'node:crypto';
import { CheckFailure, expectShape, expectThat, z } from '@recipkg-tests/core';
import { parse } from 'smol-toml';

const table = z.record(z.string(), z.string());

export const manifestSchema = z.object({
  format: z.literal('recipkg/1'),
  package: z.looseObject({ name: z.string(), version: z.string(), kind: z.string(), entry: z.string() }),
  dependencies: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
});

export const lockSchema = z.object({
  format: z.literal('recipkg-lock/1'),
  files: table,
  packages: z.array(z.looseObject({ path: z.string(), name: z.string(), version: z.string(), source: z.string() })),
});

const TOML_BLOCK = /^ {0,3}(`{3,}|~{3,}) *toml *\r?\n([^]*?)^ {0,3}\1/m;

/** Parses the first fenced `toml` block. Packing rewrites these blocks, so their bytes cannot be compared. */
export function tomlBlock<Value>(markdown: string, schema: z.ZodType<Value>, what: string): Value {
  const block = TOML_BLOCK.exec(markdown)?.[2];
  expectThat(block !== undefined, `a fenced toml block in ${what}`, markdown);
  let value: unknown;
  try {
    // The clone turns the parser's tables into plain objects.
    value = structuredClone(parse(block));
  } catch {
    throw new CheckFailure({ shape: 'invalid TOML', message: what, expected: 'valid TOML', actual: block });
  }
  return expectShape(value, schema, what);
}

export function sha256(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex');
}
