import { condaRoute, type Pin } from '@recipkg-tests/core';

export const VERSION = '9.0.2';

// conda-forge also has an LGPL build, which lacks x264 and the GPL filters.
export const pin: Pin = { name: 'ffmpeg', version: VERSION, routes: [condaRoute(`ffmpeg=${VERSION}=gpl*`)] };
