import { commandDriver, launchOf } from '../drivers/command/driver.js';
import { COMMAND_OPTION_KEYS, EXPECTED_KEYS, refuseRowSlips } from '../drivers/command/options.js';
import type { Check } from '../model/check.js';
import type { CommandCase, CommandOptions } from '../model/command.js';
import { refuseMisspeltKeys } from '../system/text/keys.js';
import { written } from './written.js';

const ROW_KEYS = [...EXPECTED_KEYS, 'name'];

/** A check whose cases are a table: each row is one launch, with its result beside it. */
export function commandCheck(id: string, rows: CommandCase[], options: CommandOptions = {}): Check {
  refuseMisspeltKeys(`The check ${id}`, options, COMMAND_OPTION_KEYS);
  const scripts = rows.map((row, index) => {
    refuseRowSlips(`Row ${index + 1} of ${id}`, row, ROW_KEYS);
    const step = launchOf({ ...row, collect: undefined });
    return { source: step, cases: [{ name: row.name, exchanges: [{ step, expected: row }] }] };
  });
  return { ...written(id, commandDriver(options), scripts, options), table: rows };
}
