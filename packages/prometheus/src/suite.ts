import { registerSuite } from '@recipkg-tests/core';
import target from './index.js';

await registerSuite(target);
