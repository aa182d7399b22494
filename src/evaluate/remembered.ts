/** What a map holds for a key, made on first use. */
export function remembered<Key, Made>(
  made: { get: (key: Key) => Made | undefined; set: (key: Key, value: NoInfer<Made>) => unknown },
  key: Key,
  make: () => Made,
): Made {
  let found = made.get(key);
  if (found === undefined) made.set(key, (found = make()));
  return found;
}
