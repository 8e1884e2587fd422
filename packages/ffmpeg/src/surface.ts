import { expectExit, type Scope, type Target } from '@recipkg-tests/core';
import { REQUIRED_FILTERS } from './features.js';

export const optionItem = (tool: string, option: string): string => (tool === 'ffmpeg' ? option : `${tool} ${option}`);
export const filterItem = (filter: string, option: string): string => `filter ${filter}:${option}`;

function because(reason: string, ...items: string[]): Record<string, string> {
  return Object.fromEntries(items.map((item) => [item, reason]));
}

/** Options that a case must accept, and whose own effect is left out. */
export const ONLY_ACCEPTED = {
  ...because(
    'it must be accepted, but is a hint about speed or memory, which a build may ignore',
    ...['-cpuflags', '-cpucount', 'ffprobe -cpuflags', 'ffprobe -cpucount'],
    ...['-filter_threads', '-filter_complex_threads', '-thread_queue_size'],
  ),
  ...because(
    'it must be accepted, but its effect depends on which thread runs first',
    ...['-max_muxing_queue_size', '-muxing_queue_data_threshold', '-filter_buffered_frames'],
    ...['-apad', '-shortest_buf_duration', '-fix_sub_duration_heartbeat', '-readrate_catchup'],
  ),
  ...because(
    'it must be accepted, but changes nothing that upstream makes of such small inputs',
    '-copytb',
    '-rc_override',
  ),
  ...because(
    'it must be accepted, but upstream needs seconds of work for any value that has an effect',
    ...['out_primaries', 'out_transfer'].map((option) => filterItem('scale', option)),
  ),
  '-timelimit': 'it must be accepted, but shows only after a whole second of work',
  '-canvas_size': 'it must be accepted, but shows only on subtitles that are pictures, and no input has those',
  '-hwaccel': 'it must accept "none"; any other value needs a graphics device',
};

const NOT_RUN = {
  ...because(
    'it needs a graphics device',
    ...['-hwaccel_device', '-hwaccel_output_format', '-init_hw_device', '-filter_hw_device'],
    ...['-qsv_device', '-vaapi_device'],
  ),
  ...because(
    "it asks the machine's sound and video devices",
    '-sources',
    '-sinks',
    'ffprobe -sources',
    'ffprobe -sinks',
  ),
};

async function help(upstream: Scope, tool: string, topic: string): Promise<string> {
  const result = await upstream.launch(['-hide_banner', '-h', topic], { program: upstream.program(tool) });
  return expectExit(result, 0, `${tool} -h ${topic}`);
}

/** The options of each tool's `-h long`, and those of the required filters. Those of the libraries are left out. */
export const surface: Target['surface'] = {
  async list(upstream) {
    const items: string[] = [];
    for (const tool of ['ffmpeg', 'ffprobe']) {
      const options = (await help(upstream, tool, 'long')).match(/^--?[\w?]+/gm) ?? [];
      items.push(...options.map((option) => optionItem(tool, option)));
    }
    for (const filter of REQUIRED_FILTERS) {
      const [, own = ''] = (await help(upstream, 'ffmpeg', `filter=${filter}`)).split('AVOptions:');
      items.push(...(own.match(/(?<=^ +)\w+(?= +<)/gm) ?? []).map((option) => filterItem(filter, option)));
    }
    return items;
  },
  reasons: { ...ONLY_ACCEPTED, ...NOT_RUN },
};
