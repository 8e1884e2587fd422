import { dirname, join } from 'node:path';
import ffmpeg from '@recipkg-tests/ffmpeg';
import type { FaultSet } from '../command/fault.js';
import { realProgram, subjectOf } from '../command/subject.js';
import type { Subject } from '../subject.js';
import { probeFaults } from './faults-probe.js';
import { streamFaults } from './faults-streams.js';
import { timeFaults } from './faults-time.js';
import { scan } from './scan.js';

export const set: FaultSet = {
  programs: { ffmpeg: await realProgram(ffmpeg, 'ffmpeg'), ffprobe: await realProgram(ffmpeg, 'ffprobe') },
  scan,
  faults: [...timeFaults, ...streamFaults, ...probeFaults],
};

export default {
  ...subjectOf(ffmpeg, set),
  select: (wrapper) => ({ RECIPKG_TEST_FFMPEG: wrapper, RECIPKG_TEST_FFPROBE: join(dirname(wrapper), 'ffprobe') }),
} satisfies Subject;
