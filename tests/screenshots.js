// Takes pictures of the app in one launch: node screenshots.js [--chromium] [SCENE | FILE]...
//
// Each picture is one sheet in `screenshots/`, with the phone and desktop sizes in light and dark.
// A FILE is a module that exports `async (app, shoot) => {…}` by default, and calls `shoot(name)`.
// With --chromium the page is `ui/dist` on the phone tests' bridge, which spares linking the app.

import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { Phone } from './phone/support/phone.js';
import { LOST_BY_O, MIDGAME } from './window/support/games.js';
import { AppWindow, DESKTOP, PHONE } from './window/support/window.js';

const FOLDER = new URL('screenshots/', import.meta.url);

const SCENES = {
  start: () => undefined,
  game: (app) => app.setUp('ultimate', { moves: MIDGAME }),
  result: (app) => app.setUp('3x3', { moves: LOST_BY_O }),
  home: (app) => app.home(),
  setup: (app) => app.visit('New game'),
  puzzles: (app) => app.visit('Puzzles'),
  learn: (app) => app.visit('Learn'),
  library: (app) => app.visit('Your games'),
  settings: (app) => app.visit('Settings'),
};

/** Runs in the page, which has a canvas. Takes rows of PNGs, and gives one, all in Base64. */
async function paste(rows) {
  const GAP = 16;
  const decode = (text) =>
    createImageBitmap(new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))]));
  const pictures = await Promise.all(rows.map((row) => Promise.all(row.map(decode))));
  const rowHeight = Math.max(...pictures[0].map(({ height }) => height)) + GAP;
  const canvas = document.createElement('canvas');
  canvas.width = pictures[0].reduce((sum, { width }) => sum + width + GAP, GAP);
  canvas.height = rows.length * rowHeight + GAP;
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#394158';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, row] of pictures.entries()) {
    let left = GAP;
    for (const picture of row) {
      pen.drawImage(picture, left, GAP + index * rowHeight);
      left += picture.width + GAP;
    }
  }
  return canvas.toDataURL().split(',')[1];
}

async function shoot(app, name, sizes = [PHONE, DESKTOP]) {
  const setTheme = (theme) => app.run((it) => (document.documentElement.dataset.theme = it), theme);
  const rows = { dark: [], light: [] };
  for (const size of sizes) {
    await app.resize(size);
    for (const [theme, row] of Object.entries(rows)) {
      await setTheme(theme);
      await app.settle();
      row.push(await app.driver.takeScreenshot());
    }
  }
  const file = new URL(`${name}.png`, FOLDER);
  writeFileSync(file, await app.run(paste, [rows.light, rows.dark]), 'base64');
  console.log(file.pathname);
}

const { values, positionals } = parseArgs({
  options: { chromium: { type: 'boolean' } },
  allowPositionals: true,
});
mkdirSync(FOLDER, { recursive: true });
const app = values.chromium ? new Phone() : await AppWindow.prepare();
try {
  await app.launch();
  for (const name of positionals.length > 0 ? positionals : Object.keys(SCENES)) {
    if (name in SCENES) {
      await SCENES[name](app);
      await shoot(app, name);
    } else {
      const { default: script } = await import(pathToFileURL(name));
      await script(app, (picture, sizes) => shoot(app, picture, sizes));
    }
  }
} finally {
  await app.close();
}
