// Redraws docs/images from JSON reports of real candidates. The first is shown alone, and several side by side.
// Usage: npm run screenshots -- ONE.json [OTHER.json…]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { browse, chromium } from '@recipkg-tests/browser';
import { assertPassed, check, readReport, runTargets, type Check, type Report } from '@recipkg-tests/core';
import { combineReports } from '@recipkg-tests/core/runner';
import { htmlReport } from '../apps/cli/src/output/html/page.js';

const parts = process.argv.slice(2).map((path) => ({ path, report: readReport(path) }));
const [first, second] = parts;
if (!first) {
  console.error('Give one or more JSON reports of one target.');
  process.exit(2);
}

/** Where a candidate was installed is of no interest to a reader. */
function withoutFolders(page: string, { targets }: Report): string {
  const paths = targets.flatMap(({ programs }) => programs.map(({ path }) => path));
  return paths.reduce((text, path) => text.replaceAll(path, path.slice(path.lastIndexOf('/') + 1)), page);
}

function picture(name: string, report: Report, height: number): Check {
  const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
  return check(
    `pictures/${name}`,
    (context) => {
      const file = join(context.workspace.directory, 'page.html');
      writeFileSync(file, withoutFolders(htmlReport(report), report));
      const viewport = { width: 1240, height };
      return browse(
        context,
        async ({ page, open }) => {
          await open(pathToFileURL(file).href);
          await page.screenshot({ path });
        },
        { viewport },
      );
    },
    { needs: ['chromium'] },
  );
}

const checks = [picture('causes', first.report, 900)];
if (second) checks.push(picture('side-by-side', combineReports(parts), 1400));
assertPassed(await runTargets([{ id: 'docs', programs: { chromium }, checks }], { timeoutSeconds: 120, jobs: 1 }));
