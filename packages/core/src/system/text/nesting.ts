/** How deeply JSON nests, up to one past the limit, and whether it ends inside a value. */
export function nestingOf(text: string, limit: number): { deepest: number; open: boolean } {
  let [depth, deepest, inString] = [0, 0, false];
  for (let index = 0; index < text.length && deepest <= limit; index += 1) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === '\\');
    else if (character === '{' || character === '[') deepest = Math.max(deepest, ++depth);
    else if (character === '}' || character === ']') depth -= 1;
  }
  return { deepest, open: depth > 0 };
}
