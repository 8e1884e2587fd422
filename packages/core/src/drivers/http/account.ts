import type { Credentials } from '../../system/services/credentials.js';
import type { HttpClient, HttpOptions } from './client.js';

/** A user of a server. */
export interface Account extends Credentials {
  /** Signs each request as this user. */
  api: HttpClient;
  /** The same server, with no credentials. */
  anonymous: HttpClient;
}

/** How one program makes a user, and how that user signs a request. */
export interface Enrolment<Known> {
  /** Gives what else the account should hold, such as its id. */
  register: (credentials: Credentials) => Promise<Known>;
  /** Default: Basic authentication. */
  signIn?: (credentials: Credentials) => Promise<HttpOptions>;
}

export async function openAccount<Known extends object>(
  anonymous: HttpClient,
  credentials: Credentials,
  { register, signIn }: Enrolment<Known>,
): Promise<Account & Known> {
  const known = await register(credentials);
  const signature = signIn ? await signIn(credentials) : { basicAuth: credentials };
  return { ...known, ...credentials, anonymous, api: anonymous.with(signature) };
}
