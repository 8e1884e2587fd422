import { fill } from '@recipkg-tests/core';

const CHOICE = /\{([^{}]*)\}/g;

/** Every combination of a template's `{one|other}` choices. A choice may be empty, and ` ; ` parts its commands. */
export function expand(template: string): string[] {
  const pools = [...template.matchAll(CHOICE)].map(([, options = '']) => options.split('|'));
  if (pools.length === 0)
    return [template.replace(/ +/g, ' ').trim().replaceAll('⟦', '{').replaceAll('⟧', '}').replaceAll('¦', '|')];
  // Choices may nest, and the innermost go first.
  return fill(template.replace(CHOICE, '§'), ...pools).flatMap(expand);
}

/** Text whose braces and bars `expand` is to leave alone, such as Lua. */
export function literal(text: string): string {
  return text.replaceAll('{', '⟦').replaceAll('}', '⟧').replaceAll('|', '¦');
}

/** A choice of these texts, each as it stands. */
export function oneOf(...texts: string[]): string {
  return `{${texts.map(literal).join('|')}}`;
}

export function linesOf(script: string): string[] {
  return script.split(' ; ');
}

export const MAX = '9223372036854775807';
export const MIN = '-9223372036854775808';

/** Around both ends of five elements. */
export const INDEX = '{0|1|4|5|-1|-2|-5|-6}';
export const FAR_INDEX = `{0|-1|4294967296|${MAX}|${MIN}}`;
export const VALUE = '{v|""|"a b"|"\\x00\\xff\\r\\n"|"\\xc3\\xa9"|007|-0|1.0}';
export const INTEGER = `{0|1|-1|9007199254740993|${MAX}|${MIN}}`;
export const NOT_INTEGER = '{""|abc|1.0|" 1"|"1 "|+1|01|-0|1e2|0x10|"1\\x00"|9223372036854775808|-9223372036854775809}';
/** Each is exact in binary, so the width of a server's floats does not show. */
export const FLOAT = '{0|1|-10|0.5|-0.25|1.50|.5|5.|+2|1e3|2.5E2|007}';
export const NOT_FLOAT = '{""|abc|nan|" 1"|"1 "|1,5|1e|--1|1_0|"1\\x00"}';
/** The start of 2100. */
export const DATE = '4102444800';
export const EXPIRY = `{EX 2000|PX 2000000|EXAT ${DATE}|PXAT ${DATE}123|EXAT 1|PXAT 1}`;
export const BAD_EXPIRY = `{EX 0|PX 0|EXAT 0|PXAT 0|EX -1|PXAT -1|EX ${MAX}|PX ${MAX}|EXAT ${MAX}|EX|EX 100 PX 100000}`;
export const CONDITION = '{|NX|XX|GT|LT}';
