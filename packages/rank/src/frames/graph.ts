import { KelmaError } from '@kelma/core';
import { type Role, roleOf } from './roles.ts';
import type { Frame, Value } from './types.ts';

/** Roles whose values name a frame without making it a part. */
const POINTERS: readonly Role[] = ['topic', 'contrast'];

/** The frames of one input by their variables. Making it checks the roles, and that no frame is part of itself. */
export class Graph {
  /** The frames that fill more than one role. */
  readonly reentered: Set<Frame> = new Set();
  private readonly frames = new Map<string, Frame>();

  constructor(top: Frame) {
    this.define(top);
    const parts = new Map([...this.frames.values()].map((frame): [Frame, Frame[]] => [frame, []]));
    for (const frame of parts.keys()) {
      for (const slot of frame.slots) {
        const { role, isInverse } = roleOf(slot);
        for (const option of POINTERS.includes(role) ? [] : optionsOf(slot.value)) {
          const other = this.resolve(option);
          if (other.type !== 'frame') continue;
          if (other !== option) this.reentered.add(other);
          parts.get(isInverse ? other : frame)?.push(isInverse ? frame : other);
        }
      }
    }
    refuseCycles(parts);
  }

  /** The frame that a variable stands for, or else the value itself. */
  resolve(value: Value): Value {
    return (value.type === 'atom' && !value.quoted && this.frames.get(value.text)) || value;
  }

  private define(value: Value): void {
    for (const frame of optionsOf(value)) {
      if (frame.type !== 'frame') continue;
      if (this.frames.has(frame.variable))
        throw new KelmaError(`the variable ${frame.variable} is defined twice`, frame);
      this.frames.set(frame.variable, frame);
      for (const slot of frame.slots) this.define(slot.value);
    }
  }
}

export function optionsOf(value: Value): Value[] {
  return value.type === 'alternatives' ? value.options.flatMap(optionsOf) : [value];
}

/** Takes away the frames that have no parts left. Any that stay lead into a cycle. */
function refuseCycles(parts: ReadonlyMap<Frame, readonly Frame[]>): void {
  const wholes = new Map([...parts.keys()].map((frame): [Frame, Frame[]] => [frame, []]));
  for (const [frame, own] of parts) for (const part of own) wholes.get(part)?.push(frame);
  const left = new Map([...parts].map(([frame, own]) => [frame, own.length]));
  const done = [...left.keys()].filter((frame) => left.get(frame) === 0);
  for (const frame of done) {
    left.delete(frame);
    for (const whole of wholes.get(frame) ?? []) {
      left.set(whole, (left.get(whole) as number) - 1);
      if (left.get(whole) === 0) done.push(whole);
    }
  }
  const path = new Set<Frame>();
  let [frame] = left.keys();
  for (; frame && !path.has(frame); frame = parts.get(frame)?.find((part) => left.has(part))) path.add(frame);
  if (!frame) return;
  const cycle = [...[...path].slice([...path].indexOf(frame)).slice(0, 10), frame].map(({ variable }) => variable);
  throw new KelmaError(`the frame is cyclic: ${cycle.join(' → ')}; a relative clause is written with :agent-of`, frame);
}
