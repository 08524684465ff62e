import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit, auditLayout } from '../window/support/audit.js';
import { computer } from '../window/support/window.js';
import { openPhone } from './support/phone.js';

const CONFIRM = 'Tap again to play';
const TIME_FOR_THREE_MOVES = 1500;

async function tapToConfirm(phone, move) {
  const before = await phone.marks();
  await phone.tap(move);
  await phone.see(CONFIRM, '.board');
  assert.equal(await phone.marks(), before, 'the first tap only previews');
  await phone.tap(move);
  await phone.until(async () => (await phone.marks()) > before, `the mark of ${move}`);
}

test('a whole game of Ultimate is played by tap-to-confirm, turning the phone', async (t) => {
  const phone = await openPhone(t);
  const isOver = async () => (await phone.count('.result')) > 0;
  for (let turn = 0; !(await isOver()); turn++) {
    if (turn % 8 === 3) {
      const position = await phone.position();
      await phone.rotate();
      assert.deepEqual(await phone.position(), position);
      await auditLayout(phone, 'the turned board');
    }
    const moves = await phone.legalMoves();
    await tapToConfirm(phone, moves[turn % moves.length]);
    await phone.until(async () => (await phone.marks()) === 2 * turn + 2 || isOver(), 'the reply');
  }
  assert.ok((await phone.marks()) >= 17, 'no game of Ultimate is shorter');
  assert.ok((await phone.run(() => window.android.vibrations)).includes('light'));
});

test('a tap elsewhere moves the preview, which outlasts a rotation', async (t) => {
  const phone = await openPhone(t);
  await phone.setUp('ultimate');
  await phone.tap('1-1');
  await phone.see(CONFIRM, '.board');
  await phone.tap('5-5');
  await phone.rotate();
  assert.equal(await phone.marks(), 0);
  await phone.tap('5-5');
  await phone.untilMarks(1);
  assert.deepEqual(await phone.position(), ['5-5=X']);
  await audit(phone, 'the board, sideways in Chromium');
});

test('Back closes the dialog, then the screen, leads from the board to Home, and then leaves', async (t) => {
  const phone = await openPhone(t);
  const backIsOurs = (wanted) =>
    phone.until(() => phone.run((it) => window.android.listensForBack() === it, wanted));
  await phone.visit('Settings');
  await phone.press('?');
  await phone.find('dialog[open]');
  await backIsOurs(true);

  await phone.pressBack();
  await phone.until(async () => (await phone.count('dialog[open]')) === 0);
  assert.equal(await phone.text('h1'), 'Settings');
  await phone.pressBack();
  await phone.find('.home');
  await phone.toBoard();
  await backIsOurs(true);
  await phone.pressBack();
  await phone.find('.home');
  assert.equal(await phone.run(() => window.android.hasLeft), false);

  await backIsOurs(false);
  await phone.pressBack();
  assert.equal(await phone.run(() => window.android.hasLeft), true);
});

test('the background stops the computer, and coming back lets it carry on', async (t) => {
  const phone = await openPhone(t);
  await phone.setUp('ultimate', { you: computer(0), opponent: computer(0) });
  await phone.until(async () => (await phone.marks()) > 0);

  const comeBack = await phone.sendToBackground();
  await phone.until(() => phone.run(() => !window.android.backendSeesApp), 'the backend to know');
  const marks = await phone.marks();
  await phone.driver.sleep(TIME_FOR_THREE_MOVES);
  assert.equal(await phone.marks(), marks);
  await comeBack();
  await phone.until(async () => (await phone.marks()) > marks, 'the game to go on');
});

test('nothing lies under a notch or the system bars', async (t) => {
  const phone = await openPhone(t);
  const outsideSafeArea = ({ top, right, bottom, left }) =>
    [...document.querySelectorAll('main button')]
      .filter((button) => {
        const box = button.getBoundingClientRect();
        const margins = [
          box.top - top,
          box.left - left,
          innerWidth - right - box.right,
          innerHeight - bottom - box.bottom,
        ];
        return box.width > 0 && Math.min(...margins) < -0.5;
      })
      .map((button) => button.ariaLabel ?? button.innerText);
  for (const insets of [
    { top: 59, right: 0, bottom: 34, left: 0 },
    { top: 0, right: 59, bottom: 21, left: 59 },
  ]) {
    await phone.devTools('Emulation.setSafeAreaInsetsOverride', { insets });
    await phone.settle();
    assert.deepEqual(await phone.run(outsideSafeArea, insets), []);
    await phone.rotate();
  }
});

test('About gives the version, and the licence of each package', async (t) => {
  const phone = await openPhone(t);
  await phone.visit('About');
  await phone.see('Version 1.2.3');
  await phone.click('OFL-1.1');
  await phone.see(/figtree[^]*Copyright[^]*SIL OPEN FONT LICENSE/);
  await audit(phone, 'About');
});
