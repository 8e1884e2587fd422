import { check, expectEqual, topic, type HttpReply, type Scope } from '@recipkg-tests/core';
import { newRepository, openIssue } from '../repository.js';

/** Gives a way to read five issues, two to a page. */
async function fiveIssues(scope: Scope): Promise<(page: number) => Promise<HttpReply>> {
  const repository = await newRepository(scope);
  for (let number = 1; number <= 5; number += 1)
    await openIssue(repository.owner, repository, { title: `Buoy ${number}` });
  return (page) => repository.owner.api.get(`${repository.path}/issues?limit=2&page=${page}`);
}

/** The page that each relation of the Link header leads to. */
function linkedPages({ headers }: HttpReply): Record<string, number> {
  const links = [...String(headers.link).matchAll(/<[^>]*[?&]page=(\d+)[^>]*>; *rel="(\w+)"/g)];
  return Object.fromEntries(links.map(([, page, relation = '']) => [relation, Number(page)]));
}

export default topic('pagination', [
  check('pages-hold-each-issue-once-newest-first', async (context) => {
    const read = await fiveIssues(context);
    for (const [index, numbers] of [[5, 4], [3, 2], [1], []].entries()) {
      (await read(index + 1)).expect(
        200,
        numbers.map((number) => ({ number })),
      );
    }
  }),

  check('headers-give-the-total-and-the-neighbours', async (context) => {
    const read = await fiveIssues(context);
    const expected = [
      { next: 2, last: 3 },
      { first: 1, prev: 1, next: 3, last: 3 },
      { first: 1, prev: 2 },
    ];
    for (const [index, links] of expected.entries()) {
      const reply = (await read(index + 1)).expect(200);
      expectEqual(reply.headers['x-total-count'], '5', `the X-Total-Count of page ${index + 1}`);
      expectEqual(linkedPages(reply), links, `the Link header of page ${index + 1}`);
    }
  }),
]);
