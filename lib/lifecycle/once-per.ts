/** Works `derive` out once for each object, and lets the result go with the object. */
export function oncePer<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, derive(key)).get(key)!;
}
