import { shellQuote, writeScript } from '@recipkg-tests/core/testing';

/** The real adapter, after some shell that may change $mode, $pattern, $text and $replacement. */
export function wrapped(adapter, change = ':') {
  return writeScript(`real=${shellQuote(adapter)}
    [ $# = 1 ] && exec "$real" "$@"
    mode=; [ $# = 2 ] || { mode=$1; shift; }
    pattern=$1 text=$2 replacement=$3
    ${change}
    [ $# = 3 ] && exec "$real" $mode "$pattern" "$text" "$replacement"
    exec "$real" $mode "$pattern" "$text"`);
}
