type Quote = '' | "'" | '"';

export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** For each place in a shell command, the quotes that it lies in. */
function quotesOf(command: string): Quote[] {
  const quotes: Quote[] = [];
  /** The quotes round each open parenthesis. Inside one, quoting starts afresh. */
  const outer: Quote[] = [];
  let quote: Quote = '';
  let state: 'plain' | 'escaped' | 'comment' = 'plain';
  for (let index = 0; index < command.length; index += 1) {
    const [previous, character] = [command.charAt(index - 1), command.charAt(index)];
    quotes.push(quote);
    if (state === 'comment') state = character === '\n' ? 'plain' : state;
    else if (state === 'escaped') state = 'plain';
    else if (quote === "'") quote = character === "'" ? '' : quote;
    else if (character === '\\') state = 'escaped';
    else if (character === '"') quote = quote === '' ? '"' : '';
    else if (character === '(' && (quote === '' || previous === '$')) {
      outer.push(quote);
      quote = '';
    } else if (quote === '"') continue;
    else if (character === "'") quote = "'";
    else if (character === ')') quote = outer.pop() ?? '';
    else if (character === '#' && /^\s?$/.test(previous)) state = 'comment';
  }
  return quotes;
}

/** A variable, written so that the shell expands it inside these quotes. */
function expansion(variable: string, quote: Quote): string {
  return quote === '"' ? `\${${variable}}` : `${quote}"$${variable}"${quote}`;
}

/**
 * Puts shell variables in place of what `pattern` finds in a command, whatever quotes it stands in. `choose` gives the
 * variable's name, or other text for the place.
 */
export function withVariables(
  command: string,
  pattern: RegExp,
  choose: (found: string, index: number) => { variable: string } | string,
): string {
  let quotes: Quote[] | undefined;
  let [result, done] = ['', 0];
  for (const { 0: found, index } of command.matchAll(pattern)) {
    const choice = choose(found, index);
    result += command.slice(done, index);
    result +=
      typeof choice === 'string' ? choice : expansion(choice.variable, (quotes ??= quotesOf(command))[index] ?? '');
    done = index + found.length;
  }
  return result + command.slice(done);
}
