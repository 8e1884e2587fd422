import { topic } from '@recipkg-tests/core';
import { cross, examples, FAILS, filters } from '../cases.js';

export default topic('entries', [
  examples('to-entries-keeps-key-order', [
    ['{"b":1,"a":[2]}', 'to_entries', '[{"key":"b","value":1},{"key":"a","value":[2]}]'],
    ['["x"]', 'to_entries', '[{"key":0,"value":"x"}]'],
    ['7', 'to_entries', FAILS],
  ]),
  filters('to-entries-on-every-type', () =>
    cross(['null', 'true', '0', '"a"', '[]', '{}', '[null]', '{"":null}'], 'to_entries'),
  ),
]);
