import { defineTarget, expectExit, fuzzer, HttpClient, httpDriver, LOOPBACK, recorded } from '@recipkg-tests/core';

const files = { 'note.txt': 'hello\n', 'data.json': '{"a":1}', 'docs/index.html': '<p>Docs</p>' };
const paths = ['/note.txt', '/data.json', '/docs', '/docs/', '/absent', '/note.txt?x=1', '/note.txt/'];

const driver = httpDriver({
  async start(scope) {
    const service = await scope.startService({
      name: 'http.server',
      files,
      command: ({ port }) => ({ args: ['-m', 'http.server', '--bind', LOOPBACK, String(port)] }),
      ready: async ({ port }) => (await new HttpClient(scope, port, { quiet: true }).get('/')).status === 200,
    });
    return { service };
  },
});

const asking = (requests) => ({ name: 'a visit', steps: requests.map((request) => ({ request })) });

const LIST_METHODS = `from http.server import SimpleHTTPRequestHandler as handler
print(*[name[3:] for name in dir(handler) if name.startswith('do_')])`;

export default defineTarget({
  id: 'file-server',
  programs: { python: { variable: 'RECIPKG_TEST_PYTHON', onPath: 'python3' } },
  recordings: new URL('recordings/', import.meta.url),
  checks: [
    recorded('files/are-served-with-their-types', driver, () => [asking(paths.map((path) => `GET ${path}`))]),
    recorded('files/cannot-be-changed', driver, () => [asking(['DELETE /note.txt', 'GET /note.txt'])]),
  ],
  surface: {
    async list(upstream) {
      const methods = expectExit(await upstream.launch(['-c', LIST_METHODS]), 0, 'listing the methods');
      return methods.match(/\w+/g).map((method) => `${method} /{path}`);
    },
    reasons: { 'HEAD /{path}': 'Only the fuzzer sends it so far.' },
  },
  fuzzer: async () =>
    fuzzer(driver, {
      arbitrary: (fc) => {
        const request = fc.tuple(fc.constantFrom('GET', 'HEAD', 'PUT'), fc.constantFrom(...paths));
        return fc.array(request, { minLength: 1 }).map((pairs) => asking(pairs.map((pair) => pair.join(' '))));
      },
    }),
});
