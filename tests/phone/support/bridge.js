// Serves the built interface on the loopback address, with the Rust bridge as its backend.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The app's own policy, but for where its backend is. */
async function securityPolicy() {
  const { csp } = JSON.parse(await readFile(fromRoot('src-tauri/tauri.conf.json'))).app.security;
  const directives = Object.entries({ ...csp, 'connect-src': "'self'" });
  return directives.map((directive) => directive.join(' ')).join('; ');
}

export async function startBridge() {
  const backend = spawn(fromRoot('target/debug/bridge'), { stdio: ['pipe', 'pipe', 'inherit'] });
  await once(backend, 'spawn');
  const policy = await securityPolicy();
  const calls = [];
  let views;

  createInterface(backend.stdout).on('line', (line) => {
    const { id, view } = JSON.parse(line);
    if (view) views?.write(`data: ${JSON.stringify(view)}\n\n`);
    else calls[id].end(line);
  });

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    if (pathname === '/invoke') {
      const call = await json(request);
      backend.stdin.write(`${JSON.stringify({ ...call, id: calls.push(response) - 1 })}\n`);
    } else if (pathname === '/views') {
      views = response.writeHead(200, { 'Content-Type': 'text/event-stream' });
      views.flushHeaders();
    } else {
      const file = await readFile(fromRoot(`ui/dist${pathname}`)).catch(() => undefined);
      const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
      response.writeHead(file ? 200 : 404, {
        'Content-Type': type,
        'Content-Security-Policy': policy,
      });
      response.end(file);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}/index.html`,
    stop() {
      server.close().closeAllConnections();
      backend.kill();
    },
  };
}
