import { KelmaError } from '@kelma/core';

/** An element of the XML. It remembers what was read from it, so that the rest can be named. */
export class Element {
  /** Without its namespace prefix, as are the names of attributes. */
  readonly name: string;
  readonly line: number;
  readonly attributes: Record<string, string>;
  /** Its type in the schema, once it is checked. */
  type: string | undefined;
  readonly children: Element[] = [];
  /** With single spaces, and none at the ends. */
  text = '';
  /** It was read, or all of it was passed over for a reason. */
  state: 'unread' | 'read' | 'settled' = 'unread';
  private taken: string[] | undefined;

  constructor(name: string, line: number, attributes: Record<string, string> = {}) {
    this.name = name;
    this.attributes = attributes;
    this.line = line;
  }

  /** An attribute's value, without counting it as honoured. */
  peek(name: string): string | undefined {
    return this.attributes[name];
  }

  /** An attribute's value, which the caller honours. */
  take(name: string): string | undefined {
    const value = this.attributes[name];
    if (value !== undefined) this.taken = this.isTaken(name) ? this.taken : [name, ...(this.taken ?? [])];
    return value;
  }

  /** Takes an attribute that is true or false. */
  is(name: string): boolean {
    return this.take(name) === 'true';
  }

  isTaken(name: string): boolean {
    return this.taken?.includes(name) === true;
  }

  all(name: string): Element[] {
    return this.children.filter((child) => child.name === name);
  }

  find(name: string): Element | undefined {
    return this.children.find((child) => child.name === name);
  }

  fail(reason: string): never {
    throw new KelmaError(reason, { line: this.line });
  }
}

/** Something in a file that has no effect on the text. */
export interface Note {
  readonly line: number;
  readonly message: string;
}
