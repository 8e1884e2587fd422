import { condaRoute, downloadRoute, type Pin } from '@recipkg-tests/core';

export const VERSION = '1.8.2';

function releaseFile(name: string, sha256: string): { url: string; sha256: string } {
  return { url: `https://github.com/jqlang/jq/releases/download/jq-${VERSION}/${name}`, sha256 };
}

export const pin: Pin = {
  name: 'jq',
  version: VERSION,
  routes: [
    condaRoute(`jq=${VERSION}`),
    // So that the main job needs nothing but Node. The digests are those in upstream's sig/ folder.
    downloadRoute('bin/jq', {
      'linux-x64': releaseFile('jq-linux-amd64', 'b1c22172dd303f3be49e935aa56aa48a8b7a46e0bc838b4997d3bb451495870f'),
      'linux-arm64': releaseFile('jq-linux-arm64', '8b85c817833814ddca00a144c33705546355afccf0cf39b188f3cdb48b852309'),
      'darwin-x64': releaseFile('jq-macos-amd64', 'e94b266e3c26690550006abe63152b782280f4e14374accdf04cbde844f00bc0'),
      'darwin-arm64': releaseFile('jq-macos-arm64', '2d75340ba57a4b4b4c8708a21c2dc8e958a48aaa8bba13b27f77f6e4c0eca07e'),
    }),
  ],
};
