import { extname } from 'node:path';
import { showText } from '@recipkg-tests/core';
import { dataLines, demand, unpackSamples } from './numbers.js';
import { describePng, describeY4m } from './pictures.js';
import { describeMatroska } from './read-matroska.js';
import { describeWav } from './wav.js';

/** For a long, steady tone at 8 kHz, whose samples a lossy encoder is free to change. */
function describeTone(file: Buffer): string[] {
  const samples = unpackSamples(file);
  const middle = samples.slice(samples.length / 4, (samples.length * 3) / 4);
  const crossings = middle.filter((sample, index) => sample < 0 !== (middle[index - 1] ?? sample) < 0).length;
  const pitch = Math.round((crossings * 4000) / middle.length / 50) * 50;
  const level = Math.sqrt(middle.reduce((sum, sample) => sum + sample ** 2, 0) / middle.length);
  return [
    `${Math.round(samples.length / 8000)} s of ${pitch} Hz, with a root mean square of`,
    ...dataLines([Math.round(level)]),
  ];
}

/** The top level of an MP4 file, but for padding. */
function describeBoxes(file: Buffer): string[] {
  const boxes: string[] = [];
  for (let at = 0; at < file.length; at += file.readUInt32BE(at)) {
    demand(file.readUInt32BE(at) >= 8 && at + file.readUInt32BE(at) <= file.length, 'a box has a bad size');
    boxes.push(file.toString('latin1', at + 4, at + 8));
  }
  return [boxes.filter((box) => box !== 'free').join(' ')];
}

interface Format {
  read: (file: Buffer) => string[];
  /** How `od` shows such a file best. */
  type: string;
}

const FORMATS: Record<string, Format> = {
  '.wav': { read: describeWav, type: 'd2' },
  '.s16': { read: (file) => dataLines(unpackSamples(file)), type: 'd2' },
  '.tone': { read: describeTone, type: 'd2' },
  '.raw': { read: dataLines, type: 'u1' },
  '.y4m': { read: describeY4m, type: 'c' },
  '.png': { read: describePng, type: 'c' },
  '.boxes': { read: describeBoxes, type: 'c' },
  '.mkv': { read: describeMatroska, type: 'c' },
  '.mka': { read: describeMatroska, type: 'c' },
};

const LARGEST_BYTES = 2 ** 18;

/** An output as the suite's own readers see it, so that no fault of a candidate's reader can hide one of its writer. */
export function describeFile(name: string, file: Buffer): string {
  if (file.length > LARGEST_BYTES) return `[${name}] of ${file.length} bytes\n`;
  const format = FORMATS[extname(name).toLowerCase()];
  if (!format) return `[${name}]\n${showText(file)}`;
  try {
    return [`[${name}]`, ...format.read(file), ''].join('\n');
  } catch (error) {
    return `[${name}] is malformed: ${error instanceof RangeError ? 'it ends too soon' : (error as Error).message}\n`;
  }
}

/** A shell command that prints the file. */
export function viewer(name: string): string[] {
  const format = FORMATS[extname(name).toLowerCase()];
  return format ? ['od', '-An', '-v', '-t', format.type, name] : ['cat', name];
}
