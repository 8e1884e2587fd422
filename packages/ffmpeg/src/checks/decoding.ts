import { expectExit, readOutput, splitCommand, topic, writeFiles, type CheckContext } from '@recipkg-tests/core';
import { recorded, TO_RAW, type MediaCheck } from '../cases.js';
import { jobDriver, PORTABLE, type Job } from '../driver.js';
import { inputsOf } from '../files/index.js';
import { RGB, SMOOTH } from '../inputs.js';

/** A file is made once and then kept, since the pin does not fix the versions of the encoders' libraries. */
function keptJobs(context: CheckContext): Job[] {
  try {
    return context.recorded(jobDriver().notation.schema).map(({ source }) => source);
  } catch {
    // There is no recording yet.
    return [];
  }
}

async function encoded(context: CheckContext, options: string, name: string): Promise<string> {
  const workspace = context.newWorkspace();
  writeFiles(workspace, inputsOf(options));
  expectExit(
    await context.launch([...PORTABLE, ...splitCommand(options), '-bitexact', name], { workspace }),
    0,
    options,
  );
  return readOutput(workspace, name)?.toString('hex') ?? '';
}

/** Each case is named by the options that made its file. */
function decoding(codec: string, container: string, encodings: string[], tolerance?: number): MediaCheck {
  const file = `made.${container}`;
  const command = `-i ${file} ${encodings[0]?.includes('.wav') ? 'out.wav' : TO_RAW}`;
  const generate = async (context: CheckContext): Promise<Job[]> => {
    const jobs: Job[] = [];
    for (const name of encodings) {
      const kept = keptJobs(context).find((job) => typeof job !== 'string' && job.name === name);
      jobs.push(kept ?? { name, command, files: { [file]: { hex: await encoded(context, name, file) } } });
    }
    return jobs;
  };
  const id = `${codec}-in-${container}-decodes-as-upstream`;
  return recorded(id, [command], { tolerance, uses: [`decoder ${codec}`] }, generate);
}

export default topic('decoding', [
  decoding('ffv1', 'mkv', [
    `${RGB} -c:v ffv1`,
    `${SMOOTH} -c:v ffv1 -level 1`,
    `${SMOOTH} -c:v ffv1 -level 3 -coder range_tab -slices 4`,
  ]),
  decoding('png', 'png', [`${RGB} -frames:v 1 -pred mixed`]),
  decoding('gif', 'gif', [`${RGB} -frames:v 2`]),
  decoding('mjpeg', 'jpg', [`${SMOOTH} -frames:v 1`], 2),
  decoding('mjpeg', 'avi', [`${SMOOTH} -c:v mjpeg`], 2),
  decoding('mpeg4', 'mp4', [`${SMOOTH} -c:v mpeg4`], 2),
  decoding('mpeg2video', 'ts', [`${SMOOTH} -c:v mpeg2video -pat_period 0.01 -sdt_period 0.01`], 2),
  decoding('h264', 'mp4', [`${SMOOTH} -c:v libx264 -bsf:v filter_units=remove_types=6`]),
  decoding('hevc', 'mp4', [`${SMOOTH} -c:v libx265 -x265-params info=0`]),
  decoding('vp9', 'webm', [`${SMOOTH} -c:v libvpx-vp9`]),
  decoding('flac', 'flac', ['-i tone.wav -ac 2 -metadata_header_padding 0']),
  decoding('alac', 'mov', ['-i tone.wav -c:a alac']),
  decoding('aac', 'mp4', ['-i tone.wav -c:a aac'], 4),
  decoding('mp3', 'mp3', ['-i tone.wav -c:a libmp3lame'], 4),
  decoding('opus', 'ogg', ['-i tone.wav -c:a libopus'], 80),
  decoding('vorbis', 'ogg', ['-i tone.wav -c:a libvorbis'], 4),
  decoding('ac3', 'mkv', ['-i tone.wav -ar 32000 -c:a ac3'], 4),
]);
