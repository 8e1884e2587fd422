import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { surfaceGaps } from '@recipkg-tests/core/testing';
import { PNG } from 'pngjs';
import miniflux from '../src/index.js';
import { tidy } from '../src/tidy.js';

const folder = new URL('../recordings/', import.meta.url);
const sections = readdirSync(folder)
  .filter((name) => name.endsWith('.txt'))
  .flatMap((name) => readFileSync(new URL(name, folder), 'utf8').split('\n## ').slice(1))
  .map((text) => ({ id: text.slice(0, text.indexOf('\n')), text }));
const idsWith = (pattern) => sections.filter(({ text }) => pattern.test(text)).map(({ id }) => id);
const tidied = (json) => tidy({ status: 200, json }, false).json;

test('every route has a check or a reason', () => {
  assert.deepEqual(surfaceGaps(miniflux), []);
});

test('only checks tagged quirk expect a 500', () => {
  const failing = idsWith(/\},\{"status":500/);
  assert.ok(failing.length > 0);
  const untagged = miniflux.checks.filter(({ id, tags = [] }) => failing.includes(id) && !tags.includes('quirk'));
  assert.deepEqual(
    untagged.map(({ id }) => id),
    [],
  );
});

test('upstream accepted every step that only prepares', () => {
  assert.deepEqual(idsWith(/"setUp":true[^[\]]*\},\{"status":[45]/), []);
});

test('every feed that Miniflux may fetch, and every site that it may search for an icon, is the loopback one', () => {
  const away = /"(feed_url|site_url)":"https?:\/\/(?!«site»)[^"]+"/;
  // An import fetches nothing, and that user refreshes nothing.
  assert.deepEqual(idsWith(away), ['opml/outlines-become-feeds-and-categories']);
});

test('what is tidied still differs when it is wrong', () => {
  const checked_at = new Date().toISOString();
  const next = (minutes) =>
    tidied({ checked_at, next_check_at: new Date(Date.now() + minutes * 60_000).toISOString() });
  assert.notEqual(next(60).next_check_at, next(120).next_check_at);
  const proxied = (signature, address) => tidied(`/proxy/${signature.repeat(43)}=/${btoa(address)}`);
  assert.equal(proxied('a', 'http://a/1'), proxied('b', 'http://a/1'));
  assert.notEqual(proxied('a', 'http://a/1'), proxied('a', 'http://a/2'));
  assert.notDeepEqual(tidied({ reads: { 7: 1 } }), tidied({ reads: [{ feed_id: 7, count: 1 }] }));
  assert.notDeepEqual(tidied({ parsing_error_message: '' }), tidied({ parsing_error_message: 'Broken' }));
});

test('an export is compared without its layout', () => {
  const exported = (text) => tidy({ status: 200, headers: { 'content-type': 'text/xml' }, text }, false).text;
  const plain = exported('<body><outline a="1 2" b="3"></outline></body>');
  assert.equal(exported('<body>\n  <outline b="3"  a="1 2" />\n</body>\n'), plain);
  assert.notEqual(exported('<body><outline a="1" b="3"/></body>'), plain);
});

test('an icon is compared by what it shows, and not by its encoding', () => {
  const icon = (colour, options) => {
    const picture = new PNG({ width: 8, height: 8 });
    picture.data.fill(colour, 'hex');
    return `image/png;base64,${PNG.sync.write(picture, options).toString('base64')}`;
  };
  assert.equal(tidied(icon('ff0000ff', { colorType: 2, deflateLevel: 0 })), tidied(icon('ff0000ff')));
  assert.notEqual(tidied(icon('000000ff')), tidied(icon('ff0000ff')));
  assert.notEqual(tidied(icon('ff0000ff').slice(0, 70)), tidied(icon('ff0000ff')));
});
