/** The length of the number that opens a block, which is the size of its content. */
function preambleLength(block: Buffer): number {
  return block.findIndex((byte) => byte < 0x80) + 1;
}

/** Reads Snappy's block format. The block must be sound, as those of the real server are. */
export function uncompressed(block: Buffer): Buffer {
  const content: number[] = [];
  let position = preambleLength(block);
  const take = (bytes: number): number => block.readUIntLE((position += bytes) - bytes, bytes);
  while (position < block.length) {
    const tag = take(1);
    const [kind, size] = [tag & 3, tag >> 2];
    if (kind === 0) {
      const length = (size < 60 ? size : take(size - 59)) + 1;
      for (let count = 0; count < length; count++) content.push(take(1));
    } else {
      const length = kind === 1 ? (size & 7) + 4 : size + 1;
      const distance = kind === 1 ? ((size >> 3) << 8) + take(1) : take(kind === 2 ? 2 : 4);
      for (let count = 0; count < length; count++) content.push(content[content.length - distance] ?? 0);
    }
  }
  return Buffer.from(content);
}

/** A block that holds other content of the same size, as one literal. */
export function refilled(block: Buffer, content: Buffer): Buffer {
  const literal = Buffer.from([63 << 2, 0, 0, 0, 0]);
  literal.writeUInt32LE(content.length - 1, 1);
  return Buffer.concat([block.subarray(0, preambleLength(block)), literal, content]);
}
