/** Remembers a pure function's results. `keyOf` must tell apart any two calls that differ. */
export function memo<Args extends unknown[], Value extends object | number>(
  keyOf: (...args: Args) => number | string,
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  const known = new Map<number | string, Value>();
  return (...args) => {
    const key = keyOf(...args);
    let value = known.get(key);
    if (value === undefined) {
      value = compute(...args);
      known.set(key, value);
    }
    return value;
  };
}

export function once<Value extends object>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}
