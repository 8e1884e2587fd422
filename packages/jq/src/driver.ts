import {
  commandDriver,
  type CommandDriverOptions,
  type CommandKinds,
  type CommandOptions,
  type Driver,
} from '@recipkg-tests/core';
import { uses } from './uses.js';

/** A usage error or a compile error. A filter that raises an error has still been run. */
const REFUSALS: unknown[] = [2, 3];

/** What the command driver must know of jq. */
export const JQ: CommandOptions = { uses, isRefusal: ({ status }) => REFUSALS.includes(status) };

export function jqDriver<Source>(options: CommandDriverOptions<Source>): Driver<CommandKinds<Source>> {
  return commandDriver({ ...JQ, ...options });
}
