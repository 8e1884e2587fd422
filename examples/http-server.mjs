import { check, defineTarget, expectEqual, HttpClient, LOOPBACK, topic, writeFiles } from '@recipkg-tests/core';

async function serve(scope, files) {
  const { port, workspace } = await scope.startService({
    name: 'http.server',
    command: ({ port }) => ({ args: ['-m', 'http.server', '--bind', LOOPBACK, String(port)] }),
    ready: async ({ port }) => (await new HttpClient(scope, port, { quiet: true }).get('/')).status === 200,
  });
  writeFiles(workspace, files);
  scope.note(`# in its folder, write ${JSON.stringify(files)}`);
  return new HttpClient(scope, port);
}

const files = topic('files', [
  check('serves-a-file-with-its-type', async (context) => {
    const http = await serve(context, { 'note.txt': 'hello\n' });
    const reply = (await http.get('/note.txt')).expect(200);
    expectEqual([reply.headers['content-type'], reply.text], ['text/plain', 'hello\n'], 'the type and the body');
  }),
  check('redirects-a-folder-to-its-slash', async (context) => {
    const http = await serve(context, { 'docs/index.html': '' });
    expectEqual((await http.get('/docs')).expect(301).headers.location, '/docs/', 'the location');
  }),
]);

export default defineTarget({
  id: 'http-server',
  programs: { python: { variable: 'RECIPKG_TEST_PYTHON', onPath: 'python3' } },
  checks: files,
});
