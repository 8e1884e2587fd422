import type { Environment } from '../../model/program.js';
import { withoutPassword } from '../text/url.js';

export interface Download {
  status: number;
  content: Buffer;
}

const DOWNLOAD_TIMEOUT_MS = 300_000;

/** As curl reads them: the lower-case name first. A proxy may be given without its scheme. */
function proxiesIn(env: Environment): { httpProxy: string; httpsProxy: string; noProxy: string } {
  const read = (name: string): string => env[name.toLowerCase()] || env[name] || '';
  const [httpProxy = '', httpsProxy = ''] = ['HTTP_PROXY', 'HTTPS_PROXY']
    .map(read)
    .map((proxy) => (proxy === '' || proxy.includes('://') ? proxy : `http://${proxy}`));
  return { httpProxy, httpsProxy, noProxy: read('NO_PROXY') };
}

/** What to tell a user whose download failed. */
export function proxyAdvice(env: Environment): string {
  const { httpProxy, httpsProxy } = proxiesIn(env);
  const proxy = httpsProxy || httpProxy;
  return proxy
    ? `the proxy is ${withoutPassword(proxy)}, unless NO_PROXY names the host`
    : 'behind a proxy, set HTTPS_PROXY';
}

/** Node's own fetch pays no heed to HTTPS_PROXY and NO_PROXY. */
export async function download(url: string, env: Environment): Promise<Download> {
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const dispatcher = new EnvHttpProxyAgent(proxiesIn(env));
  try {
    const response = await fetch(url, { dispatcher, signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    return { status: response.status, content: Buffer.from(await response.arrayBuffer()) };
  } finally {
    await dispatcher.destroy();
  }
}
