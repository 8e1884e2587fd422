import { createHash } from 'node:crypto';

/** An SSH public key that is the same every time. Nobody has its private half. */
export function publicKey(number: number): string {
  const point = createHash('sha256').update(`key ${number}`).digest();
  const blob = Buffer.concat([Buffer.from('\0\0\0\x0bssh-ed25519\0\0\0\x20'), point]);
  return `ssh-ed25519 ${blob.toString('base64')} key-${number}`;
}
