// Scripts read the log, so its levels and its main lines are behaviour. Nothing here asks that a build be fast.
import { topic } from '@recipkg-tests/core';
import { DECODED, each, examples, holding, recorded, refusals, type Example } from '../cases.js';
import { COUNT, SMOOTH } from '../inputs.js';

const COPY = '-i unit.wav -c copy tmp.wav';
/** A warning, since the last option has no file to apply to. */
const WARNS = `${COPY} -t 1`;
const logs = (command: string, ...patterns: RegExp[]): Example => [
  command,
  { shows: '', stderr: holding(...patterns) },
];
const lacks = ({ source }: RegExp): RegExp => new RegExp(`(?<![^])(?![^]*(?:${source}))`);
const describes = (input: string, ...patterns: RegExp[]): Example =>
  logs(`ffprobe loud -hide_banner ${input}`, ...patterns);

/** 0.6 seconds in small packets, so that pacing has something to hold back. */
const BRIEF = '-f lavfi -i sine=r=1000:d=0.6:samples_per_frame=10 -progress - -f s16le tmp.s16';
const AT_MOST_9_TIMES = /^speed= *\d(\.\d+)?x\nprogress=end/m;

export default topic('logging', [
  examples('each-level-adds-to-the-one-before', [
    ...['fatal', '-8'].map((level): Example => [`-v ${level} -i unit.wav out.wav -t 1`, /^\[out\.wav\]/]),
    ...['warning', 'repeat+warning'].map((level) =>
      logs(`-loglevel ${level} ${WARNS}`, /Trailing option/, lacks(/Input #0|version/)),
    ),
    logs(`-v 32 ${WARNS}`, /Trailing option/, /^Input #0/, lacks(/packets read/)),
    logs(`-v verbose ${COPY}`, /^Input #0/, /1 packets read/),
    logs(`-v debug ${COPY}`, /1 packets read/, /Opening an input file: unit\.wav/),
    logs(`-loglevel level+info ${COPY}`, /^\[info\] Input #0/),
    logs(`-v quiet ${COPY} -v info`, /^Input #0/),
    [`loud -i unit.wav out.wav -loglevel error`, /^\[out\.wav\]/],
    ['-v fatal -i absent.wav out.wav', { fails: true, stderr: /No such file or directory/ }],
    logs('ffprobe -loglevel level+info unit.wav', /^\[info\] Input #0/),
    ['ffprobe -loglevel quiet absent.wav', { fails: true, stderr: /^$/ }],
  ]),
  refusals('a-bad-level-or-period-is-refused', [
    ...each('§ -i unit.wav out.wav', '-stats_period 1', '-v noisy', '-stats_period 0', '-abort_on nosuch'),
  ]),
  examples('the-banner-can-be-hidden', [
    logs(`loud ${COPY} -hide_banner`, /^Input #0/, lacks(/ffmpeg version/)),
    logs('ffprobe loud unit.wav', /^ffprobe version \S+/),
    logs('ffprobe -v info -hide_banner unit.wav', /^Input #0/, lacks(/ffprobe version/)),
    logs(`loud -nostats -hide_banner -i unit.wav -f s16le tmp.s16`, /^Output #0, s16le, to 'tmp\.s16':$/),
  ]),
  examples('the-log-describes-each-input', [
    describes(
      'hours.mkv',
      /^Input #0, matroska,webm, from 'hours\.mkv':$/,
      /^ {2}Duration: 25:50:00\.50, start: 0\.000000, bitrate: /,
    ),
    describes('offset.mkv', /Duration: 00:00:13\.00, start: 10\.000000/),
    describes(
      'show.mkv',
      /^ {2}Stream #0:3\(fra\): Audio: pcm_s16le, .*\(default\)$/,
      /^ {2}Stream #0:6\(fra\): Subtitle: subrip.*\(forced\)$/,
      /Stream #0:7: Attachment/,
    ),
    describes(
      'clip.y4m',
      /Video: rawvideo \(I420 \/ 0x30323449\), yuv420p.*, 2x2, SAR 4:3 DAR 4:3, 29\.97 fps, 29\.97 tbr/,
    ),
    describes('tone.wav', /Audio: pcm_s16le .*, 8000 Hz, 1 channels, s16, 128 kb\/s$/),
    describes('album.mkv', /^ {4}title {11}: Tides$/, /^ {4}Chapter #0:1: start 1\.000000, end 2\.000000$/),
    describes('- < ramp.wav', /Duration: N\/A, bitrate/),
  ]),
  examples('the-log-tells-how-streams-are-mapped', [
    logs(
      'loud -i talk.mkv -map 0:a -map 0:v -c:v copy -c:a pcm_s24le tmp.mkv',
      /^Stream mapping:\n {2}Stream #0:1 -> #0:0 \(pcm_s16le \(native\) -> pcm_s24le \(native\)\)\n {2}Stream #0:0 -> #0:1 \(copy\)$/,
    ),
    logs(
      `loud ${COUNT} -r 4 -f rawvideo tmp.raw`,
      /(?:^|\r)frame= +12 fps=\S+ q=\S+ Lsize= +0KiB time=00:00:03\.00 bitrate= *\S+ dup=6 drop=0 speed=/,
    ),
    logs('loud -i ramp.wav -ss 5 tmp.wav', /Output file is empty/),
  ]),
  examples('progress-counts-time-size-and-frames', [
    [
      `${COUNT} -r 1 -progress - -f rawvideo tmp.raw`,
      holding(
        /^total_size=10\nout_time_us=5000000\nout_time_ms=5000000\nout_time=00:00:05\.000000\ndup_frames=0\ndrop_frames=1\nspeed=.*\nprogress=end\n(?![^])/,
      ),
    ],
    [
      '-i ramp.wav -t 1.5 -nostats -progress out.txt -f s16le tmp.s16',
      holding(/^total_size=30\nout_time_us=1500000\n/, lacks(/frame=/)),
    ],
    logs('-progress pipe:2 -i hours.mkv -c copy tmp.mkv', /^out_time=25:50:00\.\d{6}$/, /^progress=end$/),
    [`-stats_period 1 -progress pipe:1 ${COPY}`, /^progress=end\n$/m],
  ]),
  examples('the-period-sets-how-often-progress-comes', [
    [`-stats_period 10ms -readrate 1 -readrate_initial_burst 0.001 ${BRIEF}`, /(progress=continue[^]*?){5}/],
    [
      `-stats_period 1:00 -readrate 0.5 -readrate_initial_burst 0.001 ${BRIEF}`,
      holding(/progress=end/, lacks(/progress=continue[^]*progress=continue/)),
    ],
  ]),
  examples('an-input-can-be-read-at-its-own-pace', [
    [`-re -readrate_initial_burst 0.3 ${BRIEF}`, AT_MOST_9_TIMES],
    [`-readrate 2 -readrate_initial_burst 0.001 ${BRIEF.replace('0.6', '0.4')}`, AT_MOST_9_TIMES],
  ]),
  examples('a-report-is-written-beside-the-log', [
    [`-report ${COPY}`, { shows: /^\[ffmpeg-\d{8}-\d{6}\.log\]\n[^]*^Input #0, wav/m, stderr: /^/ }],
    ['ffprobe -report unit.wav', { shows: /^\[ffprobe-\d{8}-\d{6}\.log\]\n[^]*^Input #0, wav/m, stderr: /^/ }],
    [
      `FFREPORT=file=%p.txt:level=24 ${WARNS}`,
      { shows: holding(/^\[ffmpeg\.txt\]/, /Trailing option/, lacks(/Input #0/)), stderr: /^/ },
    ],
  ]),
  examples('debugging-output-comes-on-request', [
    logs(`loud -benchmark ${COPY}`, /^bench: utime=[\d.]+s stime=[\d.]+s rtime=[\d.]+s$/),
    logs('loud -benchmark_all -i unit.wav tmp.wav', /^bench: +\d+ user +\d+ sys +\d+ real /),
    logs(`loud -dump ${COPY}`, /^ {2}dts=0\.000 {2}pts=0\.000\n {2}size=2$/, lacks(/e8 03/)),
    logs(`loud -dump -hex ${COPY}`, /^00000000 {2}e8 03 /),
    logs('loud -debug_ts -i late.mkv -c copy tmp.mkv', /demuxer -> .* pkt_pts:2500 pkt_pts_time:2\.5 /),
  ]),
  examples('a-graph-can-be-printed', [
    logs('loud -print_graphs -i unit.wav -af volume=2 tmp.wav', /filter_name.*volume/),
    [
      '-print_graphs_file out.txt -print_graphs_format flat -i unit.wav -af volume=2 tmp.wav',
      /^\[out\.txt\][^]*^graphs\.graph\.0\.description="volume=2"$/m,
    ],
  ]),
  recorded('each-frame-can-be-listed-in-a-file', [
    ...each(
      `-i late.mkv § ${DECODED}`,
      '-stats_enc_pre out.txt',
      '-stats_enc_post:v out.txt',
      '-stats_mux_pre out.txt',
    ),
    "-i talk.mkv -t 1 -stats_enc_pre out.txt -stats_enc_pre_fmt '{n}: {sn}+{samp} at {pts} of {tb}' tmp.wav",
    "-i late.mkv -stats_enc_post out.txt -stats_enc_post_fmt '{size} bytes, {key}' -f rawvideo tmp.raw",
    "-i late.mkv -c:v rawvideo -stats_mux_pre out.txt -stats_mux_pre_fmt '{fidx}/{sidx} {dt} {key}' tmp.mkv",
  ]),
  examples('coding-statistics-are-saved', [
    [
      `${SMOOTH} -c:v mpeg2video -q:v 5 -vstats tmp.mkv`,
      /^\[vstats_\d{6}\.log\]\nout= +0 st= +0 frame= +\d q= 5\.0 .* type= I$/m,
    ],
    [
      `${SMOOTH} -c:v mpeg2video -q:v 5 -vstats_file out.txt -vstats_version 1 tmp.mkv`,
      /^\[out\.txt\]\nframe= +\d q= 5\.0 /,
    ],
  ]),
  examples('detectors-report-in-the-log', [
    logs(`loud ${COUNT} -t 1 -vf showinfo -f null -`, /n: +1 pts: +1 pts_time:0\.5 /),
    logs(
      'loud -f lavfi -i color=black:s=2x2:r=2:d=3 -vf blackdetect=d=1 -f null -',
      /black_start:0 black_end:2\.5 black_duration:2\.5/,
    ),
  ]),
]);
