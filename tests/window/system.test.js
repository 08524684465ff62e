// The log, and text and pictures to and from the system.

import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Key } from 'selenium-webdriver';
import { audit } from './support/audit.js';
import { pickFile } from './support/library.js';
import { AppWindow, openApp, SMALL_PHONE } from './support/window.js';

const exchange = async (app, request) => (await app.invoke('exchange', { request })).ok;

test('About shows and shares a log that is small, and holds no name or move', async (context) => {
  const app = await AppWindow.prepare();
  context.after(() => app.close());
  const folder = join(app.saveFolder, 'logs');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'ninefold_2020-01-01_00-00-00.log'), 'the oldest line\n');
  writeFileSync(join(folder, 'ninefold.log'), 'an earlier line\n'.repeat(3000));
  await app.launch();
  await app.setUp('ultimate', { moves: '5-7 7-3', you: { type: 'person', name: 'Zoë' } });

  await app.visit('About');
  await app.resize(SMALL_PHONE);
  await app.click('Show the log');
  await app.click('Share the log');
  await app.see('Log copied');
  await audit(app, 'the log');
  const log = await exchange(app, { type: 'readClipboard' });
  assert.match(log, /an earlier line\n.*Ninefold [\d.]+ started on linux/);
  assert.doesNotMatch(log, /oldest|Zoë|5-7/);
  assert.equal(readdirSync(folder).length, 2);
});

test('a text box stands in for a clipboard that gives nothing', async (context) => {
  const app = await openApp(context);
  await app.resize(SMALL_PHONE);
  await app.pressWith(Key.CONTROL, 'v');
  await app.see('Paste the text here');
  await audit(app, 'the text box');
  await app.press(Key.ESCAPE);
  await app.until(async () => (await app.count('dialog')) === 0);

  await app.pressWith(Key.CONTROL, 'v');
  await app.until(() => app.run(() => document.activeElement.matches('textarea')));
  await app.press('5-5 5-1 1-5');
  await app.click('Use this text');
  await app.untilMarks(3);
  assert.equal(await app.count('dialog'), 0);
});

test('a desktop copies a shared text, and saves a shared picture', async (context) => {
  const app = await openApp(context);
  const text = 'Zoë, your move\n❌ ⭕';
  assert.equal(await exchange(app, { type: 'shareText', text }), 'copied');
  assert.equal(await exchange(app, { type: 'readClipboard' }), text);

  const bytes = [137, 80, 78, 71, 13, 10, 26, 10, 0, 255];
  const path = join(app.folder, 'board.png');
  await app.run(
    (request) => void (window.saving = window.__TAURI_INTERNALS__.invoke('exchange', { request })),
    { type: 'sharePicture', title: 'Picture', name: 'board.png', bytes },
  );
  await pickFile(app, 'Picture', path);
  assert.equal(await app.run(() => window.saving), 'saved');
  assert.deepEqual([...readFileSync(path)], bytes);
});
