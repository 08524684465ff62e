// The real Orca, on a bus of its own, and what it says.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { killTree } from './processes.js';

const PATIENCE_MILLISECONDS = Number(process.env.NINEFOLD_PATIENCE ?? 60_000);
// Orca's --debug-file is buffered, and this log on its standard error is not.
const CUSTOMIZATIONS = 'import orca.debug\norca.debug.debugLevel = orca.debug.LEVEL_INFO\n';
const SPEECH = /SPEECH OUTPUT: '(.*?)'\s*(?:voice=|\{|$)/;

/** Starts Orca on the display of an app that is prepared but not launched yet. */
export async function startOrca(app) {
  const started = [];
  const start = (program, args, stdio) => {
    started.push(spawn(program, args, { env: app.environment, stdio }));
    return started.at(-1);
  };
  const runtime = join(app.folder, 'run');
  const settings = join(app.environment.XDG_DATA_HOME, 'orca');
  mkdirSync(runtime, { mode: 0o700 });
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, 'orca-customizations.py'), CUSTOMIZATIONS);
  delete app.environment.NO_AT_BRIDGE;
  Object.assign(app.environment, {
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${runtime}/bus`,
    XDG_RUNTIME_DIR: runtime,
    GSETTINGS_BACKEND: 'memory',
    GIO_USE_VFS: 'local',
    // No synthesiser: the words are read from the log.
    SPEECHD_CMD: '/bin/false',
  });

  const address = `--address=${app.environment.DBUS_SESSION_BUS_ADDRESS}`;
  const bus = start('dbus-daemon', ['--session', address, '--print-address'], 'pipe');
  bus.stderr.resume();
  await once(bus.stdout, 'data');
  // Without --replace: where a person's own Orca runs, this one says so and leaves it alone.
  const reader = start('orca', ['--disable', 'braille'], ['ignore', 'inherit', 'pipe']);

  const said = [];
  let heardUpTo = 0;
  const log = createInterface({ input: reader.stderr }).on('line', (line) => {
    const words = SPEECH.exec(line)?.[1].trim();
    if (words) said.push(words);
    if (process.env.NINEFOLD_LOG) console.error(words ? `Orca says: ${words}` : line);
  });

  return {
    said,
    /** Waits for a pattern in what was said since the last one heard, and returns the match. */
    async hear(pattern) {
      const fresh = () => said.join('\n').slice(heardUpTo);
      const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
      while (!pattern.test(fresh())) {
        await once(log, 'line', { signal }).catch(() => {
          throw new Error(`Orca did not say ${pattern}, but:\n${fresh()}`);
        });
      }
      const match = pattern.exec(fresh());
      heardUpTo += match.index + match[0].length;
      return match;
    },
    /** Real keys, which Orca sees first and may keep. */
    press: (...keys) => execFileSync('xdotool', ['key', ...keys], { env: app.environment }),
    stop: () => started.reverse().forEach(({ pid }) => killTree(pid)),
  };
}
