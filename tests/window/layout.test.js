import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Key } from 'selenium-webdriver';
import { auditLayout, setTextSize } from './support/audit.js';
import { LOST_BY_O, MIDGAME } from './support/games.js';
import { computer, openApp, SMALL_PHONE } from './support/window.js';

const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [768, 1024],
  [800, 800],
  [1280, 720],
  [3840, 2160],
];

const boardPlace = (app) =>
  app.run(() => JSON.stringify(document.querySelector('[data-board]').getBoundingClientRect()));

test('the board is whole, large and still, from a small phone to 4K', async (t) => {
  const app = await openApp(t, { screen: '3840x2160' });
  for (const variant of ['ultimate', 'four-in-a-row']) {
    await app.setUp(variant, { opponent: computer(35) });
    for (const [width, height] of SIZES) {
      await app.resize({ width, height });
      const name = `${variant} at ${width}×${height}`;
      await auditLayout(app, name);
      const place = await boardPlace(app);
      await setTextSize(app, 200);
      await auditLayout(app, `${name} with 200% text`);
      assert.equal(await boardPlace(app), place, `${name}: large text moves the board`);
      await app.run(() => (document.documentElement.style.fontSize = ''));
    }
    await app.resize(SMALL_PHONE);
  }
});

test('German fits at 320 px and with large text', async (t) => {
  const app = await openApp(t);
  await app.resize(SMALL_PHONE);
  await app.prefer({ language: 'de' });
  await app.see('Du bist am Zug');
  const check = async (name) => {
    await auditLayout(app, name);
    const shortened = await app.run(() =>
      [...document.querySelectorAll('button span, h1 span')]
        .filter((words) => words.scrollWidth > words.clientWidth + 1 && words.clientWidth > 0)
        .map((words) => words.textContent),
    );
    assert.deepEqual(shortened, [], name);
    await setTextSize(app, 200);
    await auditLayout(app, `${name} with 200% text`);
    await setTextSize(app, 100);
  };

  await app.setUp('ultimate', { moves: MIDGAME });
  await check('a game');
  await app.home();
  await check('Home');
  for (const [entry, words] of [
    ['Neue Partie', 'Wer beginnt'],
    ['Einstellungen', 'Sprache'],
    ['Aufgaben', 'Tagesaufgabe'],
    ['Tastenkürzel', 'Stellung vorlesen'],
  ]) {
    await app.visit(entry);
    await app.see(words);
    await check(entry);
    await app.press(Key.ESCAPE);
  }
  await app.setUp('3x3', { moves: LOST_BY_O });
  await check('a finished game');
  await app.click('Rückblick');
  await app.see('Großer Fehler');
  await check('a review');
  await app.click('Analyse');
  await app.see('Sicher');
  await check('an analysis');

  for (const [language, words] of [
    ['es', 'Revancha'],
    ['fr', 'Joueur X gagne'],
    ['pt', 'Jogador X vence'],
  ]) {
    await app.prefer({ language });
    await app.see(words);
    await check(language);
  }
});
