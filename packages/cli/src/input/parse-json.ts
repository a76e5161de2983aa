import { KelmaError } from '@kelma/core';

/** Reads JSON that starts on `line` of its file. Throws a `KelmaError` with the line of the fault. */
export function parseJson(text: string, line = 1): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const reason = `not JSON: ${message.replace(/ in JSON at position.*| is not valid JSON$/, '')}`;
    throw new KelmaError(reason, { line: line + text.slice(0, positionOf(message, text)).split('\n').length - 1 });
  }
}

/** For an unexpected token V8 gives no position, so it is found as the shortest start of the text that has one. */
function positionOf(message: string, text: string): number {
  const given = /at position (\d+)(?: \(.*\))?$/.exec(message)?.[1];
  if (given) return Number(given);
  let low = 0;
  let high = text.trimEnd().length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (hasUnexpectedToken(text.slice(0, middle + 1))) high = middle;
    else low = middle + 1;
  }
  return low;
}

function hasUnexpectedToken(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    return (error as Error).message.startsWith('Unexpected token');
  }
}
