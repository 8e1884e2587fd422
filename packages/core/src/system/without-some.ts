/** The list without one stretch of it: the halves first, and single items last. For a fuzzer's `smaller`. */
export function* withoutSome<Item>(items: readonly Item[]): Iterable<Item[]> {
  for (let length = Math.ceil(items.length / 2); length >= 1; length = length === 1 ? 0 : Math.ceil(length / 2)) {
    for (let start = 0; start < items.length; start += length)
      yield [...items.slice(0, start), ...items.slice(start + length)];
  }
}
