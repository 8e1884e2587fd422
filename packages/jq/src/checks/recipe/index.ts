// What the recipe asks for, and no more: the other topics try each builtin on types and syntax that it leaves open.
import { topic } from '@recipkg-tests/core';
import collections from './collections.js';
import commandLine from './command-line.js';
import language from './language.js';
import numbers from './numbers.js';
import paths from './paths.js';
import text from './text.js';

export default topic('recipe', [commandLine, language, collections, paths, text, numbers].flat());
