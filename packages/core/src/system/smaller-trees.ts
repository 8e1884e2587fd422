/** Text, or a form with its parts. */
export type Tree = string | [string, ...Tree[]];

/** Trees that are one cut smaller: a part in place of the whole, a leaf in its place, or such a cut inside a part. */
export function* smallerTrees<Node extends Tree>(tree: Node, leavesFor: (node: Node) => Node[]): Iterable<Node> {
  const [form, ...parts] = (typeof tree === 'string' ? [tree] : tree) as [string, ...Node[]];
  yield* parts;
  yield* leavesFor(tree);
  for (const [index, part] of parts.entries())
    for (const smaller of smallerTrees(part, leavesFor)) yield [form, ...parts.with(index, smaller)] as Tree as Node;
}
