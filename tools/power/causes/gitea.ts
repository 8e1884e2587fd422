import { readFileSync } from 'node:fs';
import { giteaFaults } from '../gitea/faults.js';
import subject from '../gitea/subject.js';
import type { Fault } from '../http/fault.js';
import { matching } from '../http/planting.js';
import type { Culprit } from './trial.js';
import { trialsUntilCaught } from './until-caught.js';

const operations = readFileSync(new URL('surface.list', subject.target.recordings), 'utf8').split('\n');

/** The operations in which it is planted. A fault in a webhook's delivery is in none. */
function culpritOf({ id, witness, incoming, outgoing }: Fault): Culprit {
  if (outgoing) return { id, names: ['what the server sends'] };
  const plants = incoming ? [{ id, plant: incoming }] : [];
  const names = operations.filter((operation) => {
    const [method = '', path = ''] = operation.split(' ');
    return matching(plants, method, `/api/v1${path}`).length > 0;
  });
  return { id, names: [...names, `${witness.method} ${witness.path.replace('/api/v1', '')}`] };
}

export default await trialsUntilCaught(subject, giteaFaults.map(culpritOf), subject.wrapperWith);
