import { UsageError, type Program } from '@recipkg-tests/core';

export interface Remote {
  host: string;
  port: number;
  username: string;
  password: string;
}

const DEFAULT_PORT = 6379;

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

/** Reads what `--connect` gave. No message holds the password. */
export function parseRemote({ url: text = '', path: shown }: Pick<Program, 'url' | 'path'>): Remote {
  const refuse = (problem: string): never => {
    throw new UsageError(`--connect is ${JSON.stringify(shown)}, but ${problem}.`);
  };
  if (/^(rediss|valkeys):/i.test(text))
    refuse('TLS is not supported. Give a redis:// URL of a plain port, or of a tunnel to the server');
  const form = 'Write redis://HOST:PORT or redis://[USER]:PASSWORD@HOST:PORT';
  const encoding = text.includes('@') ? ', with any / ? # or % in the password percent-encoded' : '';
  if (!/^(redis|valkey):\/\//i.test(text) || !URL.canParse(text)) refuse(`that is no such URL. ${form}${encoding}`);
  const url = new URL(text);
  if (url.hostname === '' || url.port === '0') refuse(`it lacks a host or a port. ${form}`);
  if (/^\/0*[1-9]\d*$/.test(url.pathname))
    refuse('the checks use several databases, and all must be empty. Leave out the number');
  if (!/^\/?0*$/.test(url.pathname) || url.search || url.hash)
    refuse(`nothing may follow the port. ${form}${encoding}`);
  const [username, password] = [url.username, url.password].map(decoded);
  if (username === undefined || password === undefined) return refuse(`it has a stray %. ${form}${encoding}`);
  if (username && !password) refuse(`its login has no password after a colon. ${form}`);
  return { host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port || DEFAULT_PORT), username, password };
}
