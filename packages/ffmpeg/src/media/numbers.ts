export function demand(condition: boolean, problem: string): asserts condition {
  if (!condition) throw new Error(problem);
}

export function range(count: number, value: (index: number) => number): number[] {
  return Array.from({ length: count }, (_, index) => value(index));
}

/** Samples or pixels as indented lines. A tolerance applies to such lines alone. */
export function dataLines(values: ArrayLike<number>, perLine = 24): string[] {
  const all = Array.from(values);
  return range(Math.ceil(all.length / perLine), (line) => line * perLine).map(
    (start) => `  ${all.slice(start, start + perLine).join(' ')}`,
  );
}

export function packSamples(samples: number[], size = 2): Buffer {
  const data = Buffer.alloc(samples.length * size);
  samples.forEach((sample, index) => data.writeIntLE(sample, index * size, size));
  return data;
}

export function unpackSamples(data: Buffer, size = 2): number[] {
  demand(data.length % size === 0, 'it ends within a sample');
  return range(data.length / size, (index) => data.readIntLE(index * size, size));
}
