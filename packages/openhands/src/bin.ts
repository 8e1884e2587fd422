#!/usr/bin/env node
import { main } from './canvas/command.js';

process.exitCode = await main(process.argv.slice(2));
