import { KelmaError } from '@kelma/core';

export interface Attribute {
  readonly name: string;
  value: string;
  /** The conversion has honoured it. */
  isTaken: boolean;
}

const NONE: readonly Element[] = [];

/** An element of the XML. It remembers what was read from it, so that the rest can be named. */
export class Element {
  /** Without its namespace prefix, as are the names of attributes. */
  readonly name: string;
  readonly line: number;
  readonly attributes: readonly Attribute[];
  /** Its type in the schema, once it is checked. */
  type: string | undefined;
  readonly children: readonly Element[];
  /** With single spaces, and none at the ends. */
  readonly text: string;
  /** It was read, or all of it was passed over for a reason. */
  state: 'unread' | 'read' | 'settled' = 'unread';

  constructor(
    name: string,
    line: number,
    attributes: readonly Attribute[],
    children: readonly Element[],
    text: string,
  ) {
    this.name = name;
    this.line = line;
    this.attributes = attributes;
    this.children = children;
    this.text = text;
  }

  /** An attribute's value, without counting it as honoured. */
  peek(name: string): string | undefined {
    return this.attribute(name)?.value;
  }

  /** An attribute's value, which the caller honours. */
  take(name: string): string | undefined {
    const attribute = this.attribute(name);
    if (attribute) attribute.isTaken = true;
    return attribute?.value;
  }

  /** Takes an attribute that is true or false. */
  is(name: string): boolean {
    return this.take(name) === 'true';
  }

  all(name: string): readonly Element[] {
    return this.find(name) ? this.children.filter((child) => child.name === name) : NONE;
  }

  find(name: string): Element | undefined {
    return this.children.find((child) => child.name === name);
  }

  fail(reason: string): never {
    throw new KelmaError(reason, { line: this.line });
  }

  private attribute(name: string): Attribute | undefined {
    return this.attributes.find((attribute) => attribute.name === name);
  }
}

/** Something in a file that has no effect on the text. */
export interface Note {
  readonly line: number;
  readonly message: string;
}
