// The virtual display and the WebDriver server that the real window runs under.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

export async function startDisplay(screen = '1920x1200') {
  const options = [
    '-displayfd',
    '1',
    '-nolisten',
    'tcp',
    '-noreset',
    '-screen',
    '0',
    `${screen}x24`,
  ];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(server, 'spawn');
  const [number] = await once(server.stdout, 'data');
  return { name: `:${String(number).trim()}`, stop: () => server.kill() };
}

export async function startDriver(environment) {
  const port = await findFreePort('127.0.0.1');
  const server = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    env: { ...environment, TAURI_WEBVIEW_AUTOMATION: 'true' },
    stdio: process.env.NINEFOLD_LOG ? 'inherit' : 'ignore',
  });
  await once(server, 'spawn');
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 30_000);
  return { url, pid: server.pid };
}

/** The processes below `pid`, each before its own children. */
export function descendantsOf(pid) {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' '))
      .filter(Boolean)
      .flatMap((child) => [Number(child), ...descendantsOf(child)]);
  } catch {
    return [];
  }
}

/** `kill -9` for everything below `pid`, and then for `pid` itself. */
export function killTree(pid) {
  for (const each of [...descendantsOf(pid), pid]) {
    try {
      process.kill(each, 'SIGKILL');
    } catch {
      // It went with its parent.
    }
  }
}
