import { topic, type Operation } from '@recipkg-tests/core';
import { checksOf, OTHER, otherRepository, REPO, repository, story, type Area } from '../../scenes/area.js';
import { get, keep, list, op, owner, reader, shown, trying, writer } from '../../scenes/steps.js';

const ISSUE = `${REPO}/issues/1`;
const label = (name: string, more: object = {}, on = REPO): Operation['step'] =>
  owner(`POST ${on}/labels`, { name, color: '#cc3300', ...more }, keep(name.replace(/.*\//, '')));

/** Labels of a repository and of an organisation behave alike. */
export function labelOperations(on: string): Operation[] {
  const [all, one] = [`${on}/labels`, `${on}/labels/{made}`];
  const fields = [
    ...trying('color', 'ABCDEF', '#f0a', ' #00ff00 ', '#12345', 'red', '#11223344', ''),
    ...trying('name', 'Küste ⚓ <b>', ' padded ', '', 'x'.repeat(60)),
    { description: 'Seen at *low* water' },
    { name: 'depth/{nth}', exclusive: true },
    { is_archived: true },
    { is_archived: false, exclusive: false, description: '' },
  ];
  const make = (name: string): Operation['step'] =>
    owner(`POST ${all}`, { name: 'mark {nth}', color: '#0055aa' }, keep(name));
  return [
    list(all, ['sort=reversealphabetically', 'limit=0', 'limit=-1&page=-1', 'limit=many']),
    op(make('made'), { bodies: fields }),
    get(one),
    get(`${all}/hazard`),
    op(owner(`PATCH ${one}`, { description: 'Edit {nth}' }), { bodies: fields, ...shown(one) }),
    op(owner(`DELETE ${all}/{doomed}`), { prepare: [make('doomed')], ...shown(`${all}/{doomed}`) }),
    get(all, [], { without: ['roles', 'absent'] }),
  ];
}

const scene = [
  ...repository(),
  otherRepository,
  label('hazard'),
  label('Buoy', { description: 'Afloat' }),
  label('tide/high', { exclusive: true }),
  label('tide/low', { exclusive: true }),
  label('retired', { is_archived: true }),
  label('foreign', {}, OTHER),
  owner(`POST ${REPO}/issues`, { title: 'Shoal', labels: ['{hazard}'] }),
];
const choices = [['Buoy'], ['{high}', '{low}'], ['{Buoy}', '{Buoy}'], ['{retired}'], ['{foreign}'], [987654]];
const bodies = trying('labels', ...choices, ['absent'], ['{high}', 'hazard'], [true], []);
const labelled = [owner(`PUT ${ISSUE}/labels`, { labels: ['{hazard}', '{low}'] })];
const onIssue = shown(`${ISSUE}/labels`);

export const labels: Area = {
  name: 'labels',
  alsoPublic: true,
  steps: scene,
  operations: [
    get(`${ISSUE}/labels`),
    op(owner(`POST ${ISSUE}/labels`, { labels: ['{high}'] }), { bodies, ...onIssue }),
    op(owner(`PUT ${ISSUE}/labels`, { labels: ['{low}'] }), { bodies, ...onIssue }),
    op(owner(`DELETE ${ISSUE}/labels/{hazard}`), { prepare: labelled, ...onIssue }),
    op(owner(`DELETE ${ISSUE}/labels`), { prepare: labelled, ...onIssue }),
    ...labelOperations(REPO),
  ],
};

export default topic('labels', [
  ...checksOf(labels),
  story('an-issue-shows-its-labels', {
    scene,
    steps: [
      writer(`POST ${REPO}/issues`, { title: 'Wreck', labels: ['{high}', '{low}', '{foreign}', '{Buoy}'] }),
      reader(`POST ${REPO}/issues`, { title: 'Reef', labels: ['{hazard}'] }),
      reader(`PUT ${REPO}/issues/3/labels`, { labels: ['{hazard}'] }),
      owner(`POST ${ISSUE}/labels`, { labels: ['tide/high'] }),
      owner(`POST ${ISSUE}/labels`, { labels: ['tide/low'] }),
      owner(`DELETE ${ISSUE}/labels/{Buoy}`),
      owner(`DELETE ${ISSUE}/labels/{foreign}`),
      owner(`PATCH ${REPO}/labels/{hazard}`, { name: 'danger / rock', color: '#000000' }),
      owner(`GET ${REPO}/labels/danger%20%2F%20rock`),
      owner(`GET ${REPO}/labels?sort=mostissues&limit=1`),
      owner(`GET ${ISSUE}`),
      owner(`DELETE ${REPO}/labels/{hazard}`),
      owner(`GET ${REPO}/issues`),
      owner(`GET ${ISSUE}/timeline`),
    ],
  }),
]);
