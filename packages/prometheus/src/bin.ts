// Prints a data set as the body of a remote write. A repro pipes it into curl: node bin.js floats
import { DATA_SETS, isDataSet } from './data/index.js';
import { encodeWrite } from './remote-write.js';

const [name] = process.argv.slice(2);
if (isDataSet(name)) process.stdout.write(encodeWrite(DATA_SETS[name]()));
else {
  console.error(`Name a data set: ${Object.keys(DATA_SETS).join(', ')}.`);
  process.exitCode = 2;
}
