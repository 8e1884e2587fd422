import type { Exchange, HttpKinds, Script } from '@recipkg-tests/core';

/** A 500 is a fault of upstream's, which a candidate need not repeat. Upstream has rolled that request back. */
export function withoutFaults(script: Script<HttpKinds>): Script<HttpKinds> {
  const cases = script.cases.filter(({ exchanges }) => exchanges.every(({ expected }) => expected?.status !== 500));
  return { ...script, cases };
}

/**
 * A conversation cut down to its wording: the first request that met each error. Other checks compare the rest, so
 * the changes that came before only prepare, and reads are left out.
 */
export function eachErrorOnce(script: Script<HttpKinds>): Script<HttpKinds> {
  const seen = new Set<string>();
  const kept = script.cases
    .flatMap(({ exchanges }) => exchanges)
    .flatMap(({ step, expected }): Exchange<HttpKinds>[] => {
      const status = expected?.status ?? 0;
      if (status < 400)
        return step.request.startsWith('GET ') && !step.save
          ? []
          : [{ step: { ...step, setUp: true }, expected: { status } }];
      const error = JSON.stringify(expected);
      if (seen.has(error)) return [];
      seen.add(error);
      return [{ step, expected }];
    });
  const cases: Script<HttpKinds>['cases'] = [];
  let preparation: Exchange<HttpKinds>[] = [];
  for (const exchange of kept) {
    if (exchange.step.setUp) preparation.push(exchange);
    else {
      cases.push(...(preparation.length > 0 ? [{ exchanges: preparation }] : []), { exchanges: [exchange] });
      preparation = [];
    }
  }
  return { ...script, cases };
}
