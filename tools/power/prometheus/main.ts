import { spawnSync } from 'node:child_process';
import { createServer } from 'node:net';
import { hostname } from 'node:os';
import { accepts, listen, LOOPBACK } from '../http/ports.js';
import { supervise } from '../http/supervise.js';
import type { Settings } from '../http/wrapper.js';
import { prometheusFaults } from './faults.js';
import { followConfiguration } from './relayed.js';
import { remoteWriteFaults as secondWriteFaults } from './second/remote-write.js';
import { remoteWriteFaults as thirdWriteFaults } from './third/remote-write.js';

const LISTEN = '--web.listen-address';
const CONFIG = '--config.file';
const EXTERNAL = '--web.external-url';

function flagOf(args: string[], flag: string): string | undefined {
  if (args.includes(flag)) return args[args.indexOf(flag) + 1];
  return args.find((arg) => arg.startsWith(`${flag}=`))?.slice(flag.length + 1);
}

function withFlag(args: string[], flag: string, value: string): string[] {
  const index = args.findIndex((arg) => arg === flag || arg.startsWith(`${flag}=`));
  if (index < 0) return [...args, `${flag}=${value}`];
  return [...args.slice(0, index), `${flag}=${value}`, ...args.slice(index + (args[index] === flag ? 2 : 1))];
}

/** Prometheus checks its flags and files before it listens, so a trial on a port that is taken tells of them. */
async function refusesToStart(real: string, args: string[]): Promise<boolean> {
  const holder = createServer();
  const taken = `${LOOPBACK}:${await listen(holder)}`;
  const { stderr } = spawnSync(real, withFlag(args, LISTEN, taken), { encoding: 'utf8' });
  holder.close();
  return !stderr.includes(`${taken}: bind`);
}

const [settings = '', ...given] = process.argv.slice(2);
const { real, faults } = JSON.parse(settings) as Settings;
const askedPort = Number(flagOf(given, LISTEN)?.split(':')[1]);

// A start that fails is run as it was typed, so that its message names the caller's port and file.
if (!(askedPort < 65536) || (await accepts(askedPort)) || (await refusesToStart(real, given))) {
  process.exit(spawnSync(real, given, { stdio: 'inherit' }).status ?? 1);
}

const lists = ['scrape_configs', 'alertmanagers'];
if ([...secondWriteFaults, ...thirdWriteFaults].some(({ id }) => faults.includes(id))) lists.push('remote_write');

supervise(prometheusFaults, ({ args, port, relay }) => {
  const configuration = followConfiguration(flagOf(args, CONFIG) ?? 'prometheus.yml', { url: relay, lists });
  const moved = withFlag(withFlag(args, LISTEN, `${LOOPBACK}:${port}`), CONFIG, configuration);
  // Links would otherwise name the hidden port.
  const external = flagOf(args, EXTERNAL) || `http://${hostname()}:${askedPort}/`;
  return { askedPort, args: withFlag(moved, EXTERNAL, external), env: process.env };
});
