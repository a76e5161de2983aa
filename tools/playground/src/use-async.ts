import { useEffect, useState } from 'preact/hooks';

interface Progress<Value> {
  /** The last value, which stays while the next is made, so that nothing flickers. */
  readonly value?: Value;
  readonly error?: Error;
  readonly isPending: boolean;
}

/** Runs `make` whenever `key` changes, and drops the answer to any earlier key. */
export function useAsync<Value>(make: () => Promise<Value>, key = ''): Progress<Value> {
  const [settled, setSettled] = useState<{ key?: string; value?: Value; error?: Error }>({});

  useEffect(() => {
    let isWanted = true;
    make().then(
      (value) => isWanted && setSettled({ key, value }),
      (error) => isWanted && setSettled({ key, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);

  return { value: settled.value, error: settled.error, isPending: settled.key !== key };
}
