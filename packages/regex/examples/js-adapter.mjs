#!/usr/bin/env node
// An adapter over JavaScript's RegExp. It keeps to the protocol, and fails many checks: the two engines differ.

/** @param {string} pattern @param {string} flags @returns {RegExp} */
function compile(pattern, flags) {
  try {
    return new RegExp(pattern, flags);
  } catch {
    console.log(JSON.stringify({ error: 'compile' }));
    process.exit(2);
  }
}

/**
 * For each match, the range of each group. RegExp counts UTF-16 units, and the protocol counts bytes.
 * @param {string} pattern @param {string} text @param {BufferEncoding} encoding @returns {(number[] | null)[][]}
 */
function search(pattern, text, encoding = 'utf8') {
  const offset = (/** @type {number} */ index) => Buffer.byteLength(text.slice(0, index), encoding);
  const matches = [...text.matchAll(compile(pattern, 'dgv'))];
  return matches.map(({ indices }) => indices.map((range) => range?.map(offset) ?? null));
}

/** RegExp does not tell which group has which name. @param {string} pattern @returns {(string | null)[]} */
function names(pattern) {
  const tokens = [...pattern.matchAll(/\\.|\[(?:\\.|[^\]])*\]|(\((?!\?))|\(\?<([^=!][^>]*)>/gs)];
  return [null, ...tokens.filter(([, plain, name]) => plain ?? name).map(([, , name]) => name ?? null)];
}

/** @param {string[]} args @returns {object} */
function answer(args) {
  if (args.length === 2) return { matches: search(args[0], args[1]).map(([whole]) => whole) };
  const [mode, pattern, text, replacement] = args;
  switch (`${mode} ${args.length}`) {
    case '--bytes 3':
      return {
        matches: search(pattern, Buffer.from(text, 'hex').toString('latin1'), 'latin1').map(([whole]) => whole),
      };
    case '--captures 3':
      return { names: names(pattern), captures: search(pattern, text) };
    case '--replace-first 4':
      return { text: text.replace(compile(pattern, 'v'), replacement) };
    case '--replace-all 4':
      return { text: text.replace(compile(pattern, 'gv'), replacement) };
  }
  console.error('These arguments fit no mode. The README of @recipkg-tests/regex lists them.');
  process.exit(64);
}

const args = process.argv.slice(2);
const wantsVersion = args.length === 1 && args[0] === '--version';
console.log(wantsVersion ? `JavaScript RegExp, V8 ${process.versions.v8}` : JSON.stringify(answer(args)));
