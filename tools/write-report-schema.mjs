// Core's `schema` script: rewrites report.schema.json from the zod schema.
import { writeFileSync } from 'node:fs';
import { reportJsonSchema } from '../packages/core/src/report/schema.js';

writeFileSync(new URL('../packages/core/report.schema.json', import.meta.url), reportJsonSchema());
