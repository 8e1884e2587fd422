import { closeSync, readSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { LIMITS } from '../limits.js';

const scratch = Buffer.allocUnsafe(65_536);

/** What a program prints on one stream, up to the limit. */
export class Output {
  state: 'open' | 'ended' | 'overflowed' = 'open';
  readonly #chunks: Buffer[] = [];
  #size = 0;
  #source: number | Readable | undefined;
  #watched = false;

  /** From a stream, or from the descriptor of a pipe that does not block. */
  constructor(source: number | Readable) {
    this.#source = source;
  }

  get bytes(): Buffer {
    return Buffer.concat(this.#chunks);
  }

  /** Takes what the pipe holds now. For a quick program that is everything, and costs far less than a stream. */
  drain(): void {
    try {
      while (typeof this.#source === 'number' && this.state === 'open') {
        const count = readSync(this.#source, scratch);
        if (count === 0) this.state = 'ended';
        else this.#add(Buffer.from(scratch.subarray(0, count)));
      }
    } catch {
      // EAGAIN: something still holds the other end.
    }
  }

  /** Reads from now on, and calls `onChange` when the state changes. */
  watch(onChange: () => void): void {
    if (this.#watched || this.state !== 'open' || this.#source === undefined) return;
    this.#watched = true;
    const stream = typeof this.#source === 'number' ? new Socket({ fd: this.#source, writable: false }) : this.#source;
    this.#source = stream;
    stream.on('data', (chunk: Buffer) => {
      if (this.#add(chunk)) return;
      stream.pause();
      onChange();
    });
    stream.on('error', () => undefined);
    stream.on('close', () => {
      if (this.state === 'open') this.state = 'ended';
      onChange();
    });
  }

  close(): void {
    if (typeof this.#source === 'number') closeSync(this.#source);
    else this.#source?.destroy();
    this.#source = undefined;
  }

  #add(chunk: Buffer): boolean {
    this.#size += chunk.length;
    if (this.#size > LIMITS.outputBytes) this.state = 'overflowed';
    else this.#chunks.push(chunk);
    return this.state !== 'overflowed';
  }
}
