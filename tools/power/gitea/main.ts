import { readFileSync, writeFileSync } from 'node:fs';
import { supervise } from '../http/supervise.js';
import { giteaFaults } from './faults.js';

const PORT = /^HTTP_PORT\s*=\s*(\d+)/m;
const REACHES_LOOPBACK = /^ALLOWED_HOST_LIST\s*=.*(\*|loopback|127\.0\.0\.)/m;

// `web --port` would also move ROOT_URL, so the real server reads a copy of the configuration.
supervise(giteaFaults, ({ args, port, relay }) => {
  const given = args.includes('--config') ? args[args.indexOf('--config') + 1] : undefined;
  if (given === undefined) throw new Error('Name the configuration with --config.');
  const text = readFileSync(given, 'utf8');
  const askedPort = Number(PORT.exec(text)?.[1] ?? 3000);
  const copy = `${given}.proxied`;
  const relayed = REACHES_LOOPBACK.test(text) ? `\n[webhook]\nPROXY_URL = ${relay}\nPROXY_HOSTS = **\n` : '';
  writeFileSync(copy, text.replace(PORT, `HTTP_PORT = ${port}`) + relayed);
  return {
    askedPort,
    args: args.map((arg) => (arg === given ? copy : arg)),
    env: process.env,
    // Gitea has added its secrets to the copy, and the next start must find them.
    started(): void {
      const restored = readFileSync(copy, 'utf8').replace(PORT, `HTTP_PORT = ${askedPort}`);
      writeFileSync(
        given,
        relayed
          ? restored.replace(/\[webhook\]\nPROXY_URL .*\nPROXY_HOSTS .*\n|^PROXY_(URL|HOSTS) .*\n/gm, '')
          : restored,
      );
    },
  };
});
