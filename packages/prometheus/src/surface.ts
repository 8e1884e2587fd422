import { HttpClient, operationsOf, z, type Scope, type Target } from '@recipkg-tests/core';
import { parse } from 'yaml';
import { startServer } from './server.js';

const switches = z.record(z.string(), z.boolean());
const featuresSchema = z.object({
  data: z.object({
    promql: switches,
    promql_functions: switches,
    promql_operators: switches,
    templating_functions: switches,
  }),
});

async function promtoolCommands(upstream: Scope): Promise<string[]> {
  const { stdout } = await upstream.launch(['--help-long'], { program: upstream.program('promtool') });
  const commands = stdout.toString().split('\nCommands:\n')[1] ?? '';
  return [...commands.matchAll(/^[a-z][\w-]*(?: [a-z][\w-]*)?/gm)].map(([command]) => `promtool ${command}`);
}

async function list(upstream: Scope): Promise<string[]> {
  const api = new HttpClient(upstream, (await startServer(upstream)).port, { prefix: '/api/v1' });
  const { data } = (await api.get('/features')).expect(200).json(featuresSchema);
  const language = Object.entries({ ...data.promql, ...data.promql_functions, ...data.promql_operators });
  return [
    ...language.map(([name, isOn]) => (isOn ? name : `experimental ${name}`)),
    ...Object.keys(data.templating_functions).map((name) => `template ${name}`),
    ...operationsOf(parse((await api.get('/openapi.yaml')).expect(200).text)),
    ...(await promtoolCommands(upstream)),
  ];
}

const because = (reason: string, ...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, reason]));

export const surface: Target['surface'] = {
  list,
  reasons: {
    ...because('It is off without a feature flag, and may change in any release.', 'experimental *', '* /search/*'),
    ...because('It describes the build or the process.', 'GET /features', 'GET /status/*'),
    ...because(
      "It serves upstream's own web interface, which the pinned build lacks.",
      'GET /notifications*',
      'GET /targets/relabel_steps',
      'GET /scrape_pools/config',
    ),
    ...because('Not checked yet: it is another protocol for samples.', 'POST /otlp/v1/metrics'),
    ...because('Not checked yet: POST is, which does the same.', 'PUT /admin/tsdb/snapshot'),
    ...because('It gives the text of a value, which no rule of ours has.', 'template strvalue'),
    ...because('The recipe asks only for the commands that check configuration and rules.', 'promtool *'),
  },
};
