type Branches = Map<unknown, unknown>;

/** Remembers a pure function's results. The arguments are the key, so objects count as the same only if they are. */
export function memo<Args extends [unknown, ...unknown[]], Value extends object | number>(
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  const known: Branches = new Map();
  return (...args) => {
    let branches = known;
    for (let at = 0; at < args.length - 1; at++)
      branches = (branches.get(args[at]) ?? kept(branches, args[at], new Map())) as Branches;
    const last = args[args.length - 1];
    return (branches.get(last) as Value | undefined) ?? kept(branches, last, compute(...args));
  };
}

function kept<Value>(branches: Branches, key: unknown, value: Value): Value {
  branches.set(key, value);
  return value;
}

export function once<Value extends object | number | boolean>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}

/** As `memo`, for one object, and only for as long as that lives. */
export function weakMemo<Key extends object, Value extends object | string>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const found = known.get(key);
    if (found) return found;
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}
