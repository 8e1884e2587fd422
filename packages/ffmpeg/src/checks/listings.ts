// What each tool says of itself. A build has its own components, so only rows that every build has are asked for.
import { topic } from '@recipkg-tests/core';
import { examples, holding, type Example } from '../cases.js';

const ROWS: Record<string, RegExp[]> = {
  '-muxers': [/^ {2}E +matroska +Matroska/, /^ {2}E +wav /],
  '-demuxers': [/^ D +matroska,webm +Matroska/, /^ D +wav /],
  '-formats': [/^ DE +wav +WAV/, /^ {2}E +hash /, /^ D +d? *lavfi /],
  '-devices': [/^Devices:/, /^ D +lavfi /],
  '-codecs': [/^ DEAI\.S pcm_s16le +PCM/, /^ DEV\.L\. mpeg2video /, /^ DEVI\.S rawvideo /],
  '-encoders': [/^Encoders:/, /^ A[A-Z.]{5} pcm_s16le +PCM/, /^ V[A-Z.]{5} ffv1 /],
  '-decoders': [/^Decoders:/, /^ A[A-Z.]{5} pcm_u8 +PCM/, /^ V[A-Z.]{5} mpeg2video /],
  '-filters': [/^ T\. volume +A->A /, / amix +N->A /, / sine +\|->A /, / crop +V->V /],
  '-bsfs': [/^Bitstream filters:$/],
  '-protocols': [/^Input:$[^]*^ {2}file$[^]*^Output:$[^]*^ {2}pipe$/],
  '-pix_fmts': [/^IO\.\.\. yuv420p +3 +12 +8-8-8$/, /^IO\.\.\. rgba +4 +32 /, /^IO\.\.\. gray +1 +8 /],
  '-sample_fmts': [/^s16 +16/, /^fltp +32/, /^dbl +64/],
  '-layouts': [/^LFE +low frequency$/, /^stereo +FL\+FR$/, /^5\.1\(side\) +FL\+FR\+FC\+LFE\+SL\+SR$/],
  '-dispositions': [/^default$/, /^forced$/, /^attached_pic$/],
  '-colors': [/^Red +#ff0000$/, /^Green +#008000$/],
  '-L': [/licen[sc]e/],
  '-license': [/licen[sc]e/],
};

function listingsOf(tool: string, rows: Record<string, RegExp[]>): Example[] {
  return Object.entries(rows).map(([option, patterns]) => [`${tool} ${option}`.trim(), holding(...patterns)]);
}

const helpOf = (...patterns: RegExp[]): Record<string, RegExp[]> =>
  Object.fromEntries(['-h', "'-?'", '-help', '--help'].map((option) => [option, patterns]));

export default topic('listings', [
  examples(
    'ffmpeg-lists-in-upstream-s-columns',
    listingsOf('', { ...ROWS, '-hwaccels': [/^Hardware acceleration methods:$/] }),
  ),
  examples('ffprobe-lists-in-upstream-s-columns', listingsOf('ffprobe', ROWS)),
  examples('help-has-four-spellings', [
    ...listingsOf('', helpOf(/^usage: ffmpeg /, /^-y /)),
    ...listingsOf('ffprobe', helpOf(/^usage: ffprobe /, /^-show_streams /)),
  ]),
  examples(
    'help-describes-one-component',
    listingsOf('', {
      '-h long': [/^-map /, /^-stats_period /],
      '-h filter=amix': [/^Filter amix$/, /^ +inputs +<int> .*\(default 2\)$/],
      '-h encoder=pcm_s16le': [/^Encoder pcm_s16le /, /Supported sample formats: s16$/],
      '-h decoder=ffv1': [/^Decoder ffv1 /],
      '-h muxer=wav': [/^Muxer wav /, /Common extensions: wav\.$/, /Default audio codec: pcm_s16le\.$/],
      '-h demuxer=rawvideo': [/^Demuxer rawvideo /, /-video_size /],
    }),
  ),
  examples(
    'ffprobe-describes-itself-as-data',
    listingsOf('ffprobe', {
      '-buildconf': [/configuration:/],
      '-sections': [/^\.\.\.\. +format$/, /^\.A\.\. +streams$/, /tags\/stream_tags$/],
      '-of json -show_program_version': [/"program_version": \{[^}]*"version": "/],
      '-of json -show_library_versions': [/"library_versions": \[/, /"name": "libavformat"/],
      '-of flat -show_versions': [/^program_version\.version="/, /^library_versions\.library_version\.0\.major=\d/],
      '-of compact -show_pixel_formats': [
        /^pixel_format\|name=yuv420p\|nb_components=3\|log2_chroma_w=1\|log2_chroma_h=1\|bits_per_pixel=12\|/,
      ],
    }),
  ),
]);
