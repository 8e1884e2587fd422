import { commandsOf } from '../valkey/fault.js';
import { faults, moreFaults } from '../valkey/index.js';
import subject, { wrapper } from '../valkey/subject.js';
import { trialsUntilCaught } from './until-caught.js';

const culprits = [...faults, ...moreFaults].map((fault) => ({ id: fault.id, names: commandsOf(fault) }));

export default await trialsUntilCaught(subject, culprits, (ids) => wrapper(`with-${ids[0] ?? ''}`, ids));
