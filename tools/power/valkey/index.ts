export type { Fault, Step } from './fault.js';
export { faults } from './faults/index.js';
export { moreFaults } from './more-faults/index.js';
export { writeWrapper, type WrapperOptions } from './wrapper.js';
