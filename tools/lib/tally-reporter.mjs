/**
 * A node:test reporter with one line per test: `passed`, `failed` or `skipped`, a space and its name.
 * @param {AsyncIterable<import('node:test/reporters').TestEvent>} events
 * @returns {AsyncGenerator<string>}
 */
export default async function* tally(events) {
  for await (const { type, data } of events) {
    if ((type !== 'test:pass' && type !== 'test:fail') || (data.details.type === 'suite' && data.skip === undefined))
      continue;
    const outcome = type === 'test:fail' ? 'failed' : data.skip === undefined ? 'passed' : 'skipped';
    yield `${outcome} ${data.name.replaceAll('\n', ' ')}\n`;
  }
}
