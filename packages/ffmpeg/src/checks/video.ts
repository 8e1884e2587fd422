import { topic } from '@recipkg-tests/core';
import { each, examples, FAILS, raw, recorded, TO_RAW, type MediaCheck } from '../cases.js';
import { COUNT, GRID, RGB, rgbPixel, SMOOTH, SPOTS, YUV } from '../inputs.js';

function filtering(id: string, input: string, ...filters: string[]): MediaCheck {
  return recorded(
    id,
    filters.map((filter) => `${input} -vf "${filter}" out.y4m`),
    { tolerance: 1 },
  );
}

const doubled = [1, 1, 2, 2];

export default topic('video', [
  examples('a-crop-can-be-scaled-by-repeating-pixels', [
    [
      `${RGB} -vf crop=2:2:1:1,scale=4:4:flags=neighbor ${TO_RAW}`,
      raw([0, 1, 2, 3].flatMap((frame) => doubled.flatMap((y) => doubled.flatMap((x) => rgbPixel(frame, x, y))))),
    ],
  ]),
  examples('a-crop-is-centred-and-kept-inside', [
    [`${GRID} -vf crop=2:2 ${TO_RAW}`, raw([70, 80, 110, 120])],
    [`${GRID} -vf crop=w=iw/2:h=1:x=iw-ow:y=2 ${TO_RAW}`, raw([120, 130])],
    [`${GRID} -vf crop=1:1:9:9 ${TO_RAW}`, raw([170])],
    [`${GRID} -vf crop=5:4 ${TO_RAW}`, FAILS],
    [`${GRID} -vf crop=0:4 ${TO_RAW}`, FAILS],
  ]),
  filtering('a-crop-keeps-to-the-chroma-grid', YUV, 'crop=3:3:1:1', 'crop=2:2:2:2'),
  filtering(
    'scale-works-out-sizes-and-aspect',
    GRID,
    ...each(
      '§:flags=neighbor',
      'scale=8:-1',
      'scale=iw*2:ih',
      'scale=12:8:force_original_aspect_ratio=decrease',
      'crop=4:3:0:0,scale=2:-2',
    ),
  ),
  recorded(
    'scaling-interpolates',
    each(
      `${SPOTS} § out.y4m`,
      '-s 8x8',
      '-vf scale=8:2:flags=bilinear',
      '-vf scale=2:2:flags=area',
      '-vf scale=6:6:flags=lanczos',
      '-s 8x4 -sws_flags neighbor',
    ),
    { tolerance: 2 },
  ),
  filtering('flips-mirror-each-plane', YUV, 'hflip', 'vflip'),
  filtering('transpose-turns-four-ways', GRID, ...each('crop=4:2:0:0,transpose=§', 'clock', 'cclock', '0', '3')),
  filtering('pad-adds-a-border', YUV, 'pad=6:6:2:0', 'pad=iw+4:ih:(ow-iw)/2:0:white'),
  filtering('negate-and-lut-map-values', YUV, 'negate', 'lutyuv=y=val/2:u=128'),
  filtering('drawbox-paints-a-rectangle', YUV, 'drawbox=0:0:2:2:white:fill'),
  filtering('geq-computes-each-pixel', COUNT, 'geq=lum=X*100+N'),
  recorded('fade-darkens-over-time', each(`${SMOOTH} -vf crop=2:2,fade=§ out.y4m`, 'in:0:2', 't=out:st=0.04:d=0.08'), {
    tolerance: 1,
  }),
  filtering('tile-lays-frames-out', COUNT, 'tile=2x3'),
  recorded('aspect-is-a-label', each(`${GRID} § out.y4m`, '-vf setsar=4/3', '-vf setdar=2', '-aspect 16:9')),
  recorded(
    'pictures-stack',
    each(`${YUV} -filter_complex "split[a][b];[b]vflip[c];[a][c]§" out.y4m`, 'hstack', 'vstack'),
  ),
  recorded(
    'overlay-places-one-picture-on-another',
    each(`${YUV} -f lavfi -i color=white:s=2x2:d=0.04 -filter_complex "overlay=§" out.y4m`, '2:0', 'x=W-w:y=H-h'),
    { tolerance: 1 },
  ),
  recorded(
    'a-display-rotation-is-applied-unless-refused',
    each(`§ ${GRID} ${TO_RAW}`, '-display_rotation 90', '-display_hflip', '-display_rotation 180 -noautorotate'),
    { uses: ['filter transpose', 'filter hflip'] },
  ),
]);
