import { topic } from '@recipkg-tests/core';
import libraries from './libraries.js';
import running from './running.js';
import values from './values.js';

export default topic('scripting', [...values, ...libraries, ...running]);
