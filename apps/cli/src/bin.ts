#!/usr/bin/env node
import { main } from './main.js';

process.exitCode = await main(process.argv.slice(2));
// Node drops its signal handlers as it winds down, and a repeated Ctrl-C would then cost us this exit code.
if (process.exitCode > 128) process.stdout.write('', () => process.stderr.write('', () => process.exit()));
