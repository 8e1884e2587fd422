import { condaRoute, type Pin } from '@recipkg-tests/core';

export const VERSION = '9.1.0';

export const pin: Pin = { name: 'valkey', version: VERSION, routes: [condaRoute(`valkey-server=${VERSION}`)] };
