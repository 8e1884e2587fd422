import { z } from '@recipkg-tests/core';

// Each names only what checks read from it, so that a missing field fails the checks that speak of it and no others.
export const identified = z.looseObject({ id: z.number().int() });
export const titled = identified.extend({ title: z.string() });
export const feedShape = titled.extend({ feed_url: z.string(), category: titled });
export const entryShape = titled.extend({ status: z.string(), starred: z.boolean(), content: z.string() });
export const entryPage = z.object({ total: z.number(), entries: z.array(entryShape) });
export const apiKey = identified.extend({ token: z.string().min(1) });
export const refusal = z.object({ error_message: z.string() });

export type Entry = z.infer<typeof entryShape>;
export type Feed = z.infer<typeof feedShape>;
