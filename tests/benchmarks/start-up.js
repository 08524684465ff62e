// The time to a playable board and the memory before the first search, against an empty Tauri window.
//
//   cargo build --release -p ninefold -p empty-window && node tests/benchmarks/start-up.js [RUNS]
//
// Each is timed from outside: from the start of the process until the screen shows what it shows
// once the program is at rest.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, readSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { descendantsOf, killTree } from '../window/support/processes.js';

const RUNS = Number(process.argv[2] ?? 41);
const PROGRAMS = [
  { name: 'Ninefold', binary: 'ninefold' },
  { name: 'empty window', binary: 'empty-window' },
  // How Ninefold draws where there is no graphics card.
  {
    name: 'empty window without OpenGL',
    binary: 'empty-window',
    environment: { WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  },
];
const [WIDTH, HEIGHT] = [1280, 900];
/** Rows of the screen that cross the board. */
const ROWS = [160, 260, 380, 480, 600];
const ALIKE = 0.95;
const REST_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 60_000;

const home = mkdtempSync(join(tmpdir(), 'ninefold-'));

async function startScreen() {
  const options = `-displayfd 1 -nolisten tcp -noreset -screen 0 ${WIDTH}x${HEIGHT}x24`.split(' ');
  const server = spawn('Xvfb', [...options, '-fbdir', home], { stdio: ['ignore', 'pipe', 2] });
  const [number] = await once(server.stdout, 'data');
  // Xvfb keeps its pixels at the end of this file.
  const path = join(home, 'Xvfb_screen0');
  const firstPixel = readFileSync(path).length - 4 * WIDTH * HEIGHT;
  const file = openSync(path);
  function look() {
    const pixels = new Uint32Array(ROWS.length * WIDTH);
    for (const [index, row] of ROWS.entries()) {
      readSync(file, pixels, 4 * WIDTH * index, 4 * WIDTH, firstPixel + 4 * WIDTH * row);
    }
    return pixels.map((pixel) => pixel & 0xffffff);
  }
  return { name: `:${String(number).trim()}`, look, stop: () => server.kill() };
}

function launch({ binary, environment }, screen) {
  const path = fileURLToPath(new URL(`../../target/release/${binary}`, import.meta.url));
  const folders = ['DATA', 'CONFIG', 'CACHE'].map((kind) => [`XDG_${kind}_HOME`, join(home, kind)]);
  const env = {
    ...process.env,
    ...Object.fromEntries(folders),
    DISPLAY: screen.name,
    GDK_BACKEND: 'x11',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
    ...environment,
  };
  return spawn(path, { env, stdio: 'ignore' });
}

async function until(condition) {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`timed out waiting for ${condition}`);
    await sleep(4);
  }
}

/** Lends out a running program, and leaves the screen black again. */
async function during(program, screen, task) {
  const child = launch(program, screen);
  await once(child, 'spawn');
  const { pid } = child;
  try {
    return await task(pid);
  } finally {
    killTree(pid);
    await until(() => !screen.look().some(Boolean));
    await sleep(300);
  }
}

function pictureAtRest(program, screen) {
  return during(program, screen, async () => {
    await until(() => screen.look().some(Boolean));
    await sleep(3 * REST_MILLISECONDS);
    return screen.look();
  });
}

function measure(program, screen, picture) {
  const count = (pixels, test) => pixels.filter(test).length;
  const wanted = ALIKE * count(picture, Boolean);
  const isDrawn = () =>
    count(screen.look(), (pixel, at) => pixel && pixel === picture[at]) > wanted;
  const started = performance.now();
  return during(program, screen, async (pid) => {
    await until(isDrawn);
    const milliseconds = performance.now() - started;
    await sleep(REST_MILLISECONDS);
    const kibibytes = [pid, ...descendantsOf(pid)]
      .map((each) => readFileSync(`/proc/${each}/smaps_rollup`, 'utf8').match(/^Pss:\s*(\d+)/m)[1])
      .reduce((sum, each) => sum + Number(each), 0);
    return { milliseconds, mebibytes: kibibytes / 1024 };
  });
}

function summary(values, digits) {
  const sorted = values.toSorted((one, other) => one - other);
  const quartile = (which) => sorted[Math.round((which * (RUNS - 1)) / 4)].toFixed(digits);
  return `${quartile(2)} (${quartile(1)} to ${quartile(3)})`;
}

function report(title, results, figure) {
  console.log(`${title}: median (quartiles), and Ninefold's as a multiple of it`);
  const [ours] = results;
  for (const [index, { name }] of PROGRAMS.entries()) {
    const figures = results[index].map((run) => run[figure]);
    // Round by round, since a shared machine's speed drifts by more than the programs differ.
    const ratios = figures.map((theirs, round) => ours[round][figure] / theirs);
    console.log(`  ${name}: ${summary(figures, 0)}${index > 0 ? `, ${summary(ratios, 2)}` : ''}`);
  }
}

const screen = await startScreen();
try {
  const [pictures, results] = [[], PROGRAMS.map(() => [])];
  for (const program of PROGRAMS) pictures.push(await pictureAtRest(program, screen));
  for (let run = 0; run < RUNS; run++) {
    for (const [index, program] of PROGRAMS.entries()) {
      results[index].push(await measure(program, screen, pictures[index]));
    }
  }
  report('Start (ms)', results, 'milliseconds');
  report('Memory (MiB, PSS of all processes)', results, 'mebibytes');
} finally {
  screen.stop();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
