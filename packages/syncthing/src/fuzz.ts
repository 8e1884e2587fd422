import { conversationFuzzer, type Scene } from '@recipkg-tests/core';
import { driverOptions } from './driver.js';
import { file, FOLDER, ignore, ignores, NAMES, override, PATTERNS, revert, scan, send, status } from './rest/steps.js';

const PAIRS = PATTERNS.flatMap((first) => PATTERNS.map((second) => ({ ignore: [...first, ...second] })));

const oneNode: Scene = {
  name: 'one node',
  others: [undefined, 'wrong_key', 'bearer', 'bearer', 'bearer'],
  steps: [],
  operations: [
    // New patterns start a scan in the background. One of our own waits for it.
    ...NAMES.map((name) => ({ step: ignore([]), bodies: PAIRS, readBack: [scan(), ignores, file(name)] })),
    ...NAMES.map((name) => ({ prepare: [status], step: file(name) })),
    { step: scan(), queries: ['sub=log', 'sub=log/old', 'sub=absent', 'sub=chart.txt&sub=empty'] },
    { step: send(`GET /db/file?${FOLDER}`), queries: ['file=absent', 'file=log/'] },
    { step: override },
    { step: revert },
  ],
};

export const fuzzer = conversationFuzzer(driverOptions(), [oneNode], { runs: 30 });
