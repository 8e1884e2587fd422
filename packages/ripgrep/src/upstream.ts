import { condaRoute, type Pin } from '@recipkg-tests/core';

export const VERSION = '15.2.0';

export const pin: Pin = { name: 'ripgrep', version: VERSION, routes: [condaRoute(`ripgrep=${VERSION}`)] };
