import * as zlib from 'node:zlib';
import { isObject, objectsWith, parseJson, type Json, type JsonObject } from './json.js';

/** Names keep their case and their order. */
export type HeaderList = [name: string, value: string][];

export interface Message {
  headers: HeaderList;
  body: Buffer;
}

export interface Reply extends Message {
  status: number;
}

type Codec = Record<'decode' | 'encode', (bytes: Buffer) => Buffer>;

const CODECS: Record<string, Codec> = {
  gzip: { decode: zlib.gunzipSync, encode: zlib.gzipSync },
  deflate: { decode: zlib.inflateRawSync, encode: zlib.deflateRawSync },
  br: { decode: zlib.brotliDecompressSync, encode: zlib.brotliCompressSync },
};

export function header({ headers }: Pick<Message, 'headers'>, name: string): string | undefined {
  return headers.find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

/** Removes the header when the value is undefined. */
export function setHeader(message: Pick<Message, 'headers'>, name: string, value: string | undefined): void {
  if (header(message, name) === value) return;
  message.headers = message.headers.filter(([key]) => key.toLowerCase() !== name.toLowerCase());
  if (value !== undefined) message.headers.push([name, value]);
}

/** The body without its compression. One that cannot be decompressed counts as empty. */
export function bytesOf(message: Message): Buffer {
  try {
    return CODECS[header(message, 'Content-Encoding') ?? '']?.decode(message.body) ?? message.body;
  } catch {
    return Buffer.alloc(0);
  }
}

export function setBytes(message: Message, bytes: Buffer): void {
  message.body = CODECS[header(message, 'Content-Encoding') ?? '']?.encode(bytes) ?? bytes;
  setHeader(message, 'Transfer-Encoding', undefined);
  setHeader(message, 'Content-Length', String(message.body.length));
}

/** One character for each byte, so that a document in any ASCII-based encoding survives an edit. */
export function textOf(message: Message): string {
  return bytesOf(message).toString('latin1');
}

export function editText(message: Message, edit: (text: string) => string): void {
  const before = textOf(message);
  const after = edit(before);
  if (after !== before) setBytes(message, Buffer.from(after, 'latin1'));
}

export function jsonOf(message: Message): Json | undefined {
  return parseJson(bytesOf(message).toString());
}

export function setJson(message: Message, value: Json): void {
  setBytes(message, Buffer.from(JSON.stringify(value)));
}

/** Leaves the bytes alone unless the edit changes the value. */
function editJson(message: Message, edit: (value: Json) => void): void {
  const value = jsonOf(message);
  if (value === undefined) return;
  const before = JSON.stringify(value);
  edit(value);
  if (JSON.stringify(value) !== before) setJson(message, value);
}

/** Edits a body that is a JSON object. */
export function editObject(message: Message, edit: (object: JsonObject) => void): void {
  editJson(message, (value) => {
    if (isObject(value)) edit(value);
  });
}

/** Edits every object of a JSON body, at any depth, that has all of the keys. */
export function editEach(message: Message, keys: readonly string[], edit: (object: JsonObject) => void): void {
  editJson(message, (value) => objectsWith(value, keys).forEach(edit));
}

export function newReply(status: number, value?: Json): Reply {
  const reply: Reply = { status, headers: [['Content-Length', '0']], body: Buffer.alloc(0) };
  if (value === undefined) return reply;
  setHeader(reply, 'Content-Type', 'application/json');
  setJson(reply, value);
  return reply;
}

/** Changes the status and the body, and keeps the other headers. */
export function replaceReply(reply: Reply, status: number, value: Json): void {
  reply.status = status;
  setJson(reply, value);
}
