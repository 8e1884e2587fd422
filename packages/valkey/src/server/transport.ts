import { UsageError } from '@recipkg-tests/core';

export const TRANSPORT = 'RECIPKG_TEST_VALKEY_TRANSPORT';

export type Transport = 'unix' | 'tcp';

export function parseTransport(value: string | undefined): Transport {
  if (value === undefined || value === 'unix' || value === 'tcp') return value ?? 'unix';
  throw new UsageError(`${TRANSPORT} is ${JSON.stringify(value)}. Set it to "unix" or "tcp", or unset it.`);
}
