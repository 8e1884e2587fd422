import { condaRoute, type Pin } from '@recipkg-tests/core';

export const VERSION = '2.0.15';

export const pin: Pin = { name: 'syncthing', version: VERSION, routes: [condaRoute(`syncthing=${VERSION}`)] };
