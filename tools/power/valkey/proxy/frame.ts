/** A longer frame streams through unread, so that big values and slow readers act as they do without a proxy. */
const READ_LIMIT = 1024 * 1024;

/** The bytes of one request or reply on their way through. */
export class Frame {
  private readonly pieces: Buffer[] = [];
  private unsent: Buffer[] = [];
  private length = 0;
  /** Whether nothing of it has gone on yet, so that it can still be replaced. */
  replaceable = true;

  add(piece: Buffer): void {
    if (!this.oversized) this.pieces.push(piece);
    this.length += piece.length;
    this.unsent.push(piece);
  }

  get oversized(): boolean {
    return this.length > READ_LIMIT;
  }

  /** Only the start of an oversized frame. */
  bytes(limit = READ_LIMIT): Buffer {
    return Buffer.concat(this.pieces, Math.min(this.length, limit));
  }

  takeUnsent(): Buffer {
    const bytes = Buffer.concat(this.unsent);
    this.unsent = [];
    if (bytes.length > 0) this.replaceable = false;
    return bytes;
  }
}
