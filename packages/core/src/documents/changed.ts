/** A node with new values in some fields, or the node itself where none differs. */
export function changed<Node extends object>(node: Node, fields: Partial<Node>): Node {
  for (const name in fields) {
    // A spread that adds fields gives each copy a shape of its own, which slows every later stage fourfold.
    if (fields[name] !== node[name]) return Object.assign({}, node, fields);
  }
  return node;
}
