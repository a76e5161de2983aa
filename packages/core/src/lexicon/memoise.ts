/** Remembers what a pure function of a string returned. It forgets all at `limit`, so memory stays flat. */
export function memoise<Result>(compute: (key: string) => Result, limit = 20_000): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    if (results.size >= limit) results.clear();
    // A key cut from a chunk of input would keep the whole chunk alive; a joined string is a copy.
    // V8 cuts no string shorter than 13 that way, and finds the very same string sooner than an equal one.
    const copy = key.length < 13 ? key : key.split('').join('');
    const result = compute(copy);
    results.set(copy, result);
    return result;
  };
}
