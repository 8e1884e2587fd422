import { topic } from '@recipkg-tests/core';
import jobs from './jobs.js';
import locks from './locks.js';
import nodeClients from './node.js';
import pythonClient from './python.js';

export default topic('clients', [...nodeClients, ...pythonClient, ...jobs, ...locks]);
