import { shellQuote } from '../system/text/shell.js';

export interface OptionChange {
  /** As typed: `-m`, `--max-count`. */
  option: string;
  /** Its value goes with it, whether that is the next argument or follows `=`. */
  takesValue?: boolean;
  /** Keep the option, and give it this value. */
  value?: string;
  /** Change it only when this argument is there too. */
  beside?: string;
}

/** A sh script that runs `program` with one option dropped or altered. */
export function optionChanger(program: string, { option, takesValue, value, beside }: OptionChange): string {
  const name = shellQuote(option);
  const instead = value === undefined ? ':' : `set -- "$@" ${name} ${shellQuote(value)}`;
  const hasValue = takesValue === true || value !== undefined;
  return [
    beside === undefined ? 'active=1' : `active=; for word; do [ "$word" = ${shellQuote(beside)} ] && active=1; done`,
    'skip=',
    '[ "$active" ] && for word; do',
    '  shift',
    '  [ "$skip" ] && { skip=; continue; }',
    '  case $word in',
    `    ${name}) skip=${hasValue ? '1' : ''}; ${instead} ;;`,
    ...(hasValue ? [`    ${name}=*) ${instead} ;;`] : []),
    '    *) set -- "$@" "$word" ;;',
    '  esac',
    'done',
    `exec ${shellQuote(program)} "$@"`,
  ].join('\n');
}
