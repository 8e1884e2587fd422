import { isAlias, visit, type Alias, type Document, type Node } from 'yaml';

/** What each alias stands for. The library's own `resolve` walks the whole document for every one. */
export function resolveAliases(document: Document): Map<Alias, Node | undefined> {
  const anchors = new Map<string, Node>();
  const aliases = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) aliases.set(node, anchors.get(node.source));
      else if (node.anchor !== undefined) anchors.set(node.anchor, node);
    },
  });
  return aliases;
}
