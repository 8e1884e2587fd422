import { readFileSync } from 'node:fs';
import { z } from 'zod';

/** The version of the package that a file in its src/ or dist/ folder belongs to. Pass `import.meta.url`. */
export function packageVersion(moduleUrl: string): string {
  const manifest: unknown = JSON.parse(readFileSync(new URL('../package.json', moduleUrl), 'utf8'));
  return z.object({ version: z.string() }).parse(manifest).version;
}
