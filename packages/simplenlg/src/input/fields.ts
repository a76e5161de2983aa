/** A copy with more fields. A spread that adds one gives each copy a shape of its own, which slows every later stage. */
export function withFields<Node extends object>(node: Node, fields: Partial<Node>): Node {
  return Object.assign({}, node, fields);
}
