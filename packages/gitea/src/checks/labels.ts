import { topic, type HttpStep } from '@recipkg-tests/core';
import { conversations } from '../driver.js';

const REPO = '/repos/{owner}/charts';
const repository: HttpStep = {
  as: 'owner',
  request: 'POST /user/repos',
  json: { name: 'charts', private: true },
  setUp: true,
};

export default topic('labels', [
  conversations('an-issue-shows-its-labels', () => [
    {
      name: 'one label',
      actors: ['owner', 'outsider'],
      steps: [
        repository,
        {
          as: 'owner',
          request: `POST ${REPO}/labels`,
          json: { name: 'hazard', color: '#cc3300' },
          save: { label: 'id' },
        },
        { as: 'owner', request: `POST ${REPO}/issues`, json: { title: 'Shoal', labels: ['{label}'] } },
        { as: 'owner', request: `POST ${REPO}/issues`, json: { title: 'Wreck' } },
        { as: 'owner', request: `GET ${REPO}/issues?limit=1` },
        { as: 'outsider', request: `GET ${REPO}/labels/{label}` },
        { as: 'owner', request: `DELETE ${REPO}/labels/{label}` },
        { as: 'owner', request: `GET ${REPO}/issues/1` },
      ],
    },
  ]),
]);
