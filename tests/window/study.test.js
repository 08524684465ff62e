import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Key } from 'selenium-webdriver';
import { audit } from './support/audit.js';
import { MIDGAME } from './support/games.js';
import { openApp, SMALL_PHONE } from './support/window.js';

test('analysis and studies', async (t) => {
  const app = await openApp(t);
  await app.resize(SMALL_PHONE);

  async function chooseGame(name, within = 'main') {
    const option = await app.find(`${within} option[value="${name}"]`);
    await option.click();
  }
  const tap = async (...moves) => {
    for (const move of moves) await app.tap(move);
  };
  const type = async (selector, ...keys) => (await app.find(selector)).sendKeys(...keys);

  await t.test('a running game opens without values, and keeps its variations', async () => {
    await app.setUp('ultimate', { moves: MIDGAME });
    await app.click('More');
    await app.click('Replay and analyse');
    await app.see('counts as help');
    await app.click('Start of the game');
    await app.untilMarks(0);
    await app.press('.', '.');
    await app.untilMarks(2);
    await app.play('2-5');
    assert.equal(await app.count('[data-value]'), 0);
    await app.click('Show how good the moves are');
    await app.see(/X \d+%\s+Draw \d+%\s+O \d+%/);
    assert.equal(await app.count('[data-value].estimate'), 8);
    await audit(app, 'a variation');
    await app.click('Back to the main line');
    await app.untilMarks(2);
    await app.press(Key.ESCAPE);
    await app.untilMarks(36);
  });

  await t.test('a pasted position shows both marks’ values, and its work is kept', async () => {
    await app.visit('Analysis');
    await app.see('Whatever you try');
    await audit(app, 'the way in to analysis');
    await app.click('Paste a game or position');
    await chooseGame('3x3+wild', 'dialog');
    await app.see('b2=O', 'dialog');
    await type('textarea', 'xxx/ooo/... x');
    await app.click('Analyse');
    await app.see('a line of each kind', 'dialog [role="alert"]');
    await audit(app, 'the paste dialog');
    await (await app.find('textarea')).click();
    await app.pressWith(Key.CONTROL, 'a');
    await app.press('oo./.../... x');
    await app.click('Analyse');
    await app.find('[data-value="c3=O"].win');
    assert.equal(await app.count('[data-value]'), 14);
    await audit(app, 'an analysis of Wild');

    await app.play('c3');
    await app.click('Add a note');
    await type('textarea', '<b>Too slow</b>', Key.ESCAPE);
    await app.see('<b>Too slow</b>', 'main');
    await app.click('More');
    await app.click('Name this study');
    await type('dialog input', 'Two in the corner', Key.ENTER);
    await app.see('Two in the corner', 'h1');
    await app.restart();
    await app.visit('Analysis');
    await app.see('Two in the corner');
    await app.clickOn(await app.find('section button.card'));
    await app.see('<b>Too slow</b>', 'main');
    await app.untilMarks(3);
  });

  await t.test('Back returns to a study after another was opened over it', async () => {
    await app.click('Previous move');
    await app.untilMarks(2);
    await app.click('More');
    await app.click('Change this position');
    await app.see('Tap a square');
    await app.play('a1');
    await app.click('Analyse');
    await app.see('Saved in your studies');
    await app.press(Key.ESCAPE);
    await app.see('Tap a square');
    await app.press(Key.ESCAPE);
    await app.see('Two in the corner', 'h1');
    await app.untilMarks(2);
  });

  await t.test('the editor says what is impossible, and its position can be played', async () => {
    await app.visit('Analysis');
    await app.click('Set up a position');
    await app.see('Tap a square');
    await chooseGame('4x4');
    await app.untilMarks(0);
    await tap('a1', 'b1');
    await app.see('X has 2 and O has 0');
    await audit(app, 'the editor');
    await app.press('o');
    await tap('d4', 'c4');
    await app.untilMarks(4);
    await app.click('Undo');
    await app.see('..../xx.. o');
    await app.click('Play');
    await audit(app, 'the choice of an opponent');
    await app.click('Start');
    await app.see('Undo');
    await app.play('c1');
    assert.ok((await app.position()).includes('c1=O'));
  });

  await t.test('the openings and the notation lead back to the board', async () => {
    await app.visit('Analysis');
    await app.click('How games are written');
    await app.see('A whole game');
    await audit(app, 'the notation');
    await app.press(Key.ESCAPE);
    await app.click('Openings in Ultimate');
    await app.see('Best answers for O');
    assert.equal(await app.count('li button'), 15);
    await audit(app, 'the openings');
    await app.clickOn(await app.find('li button'));
    await app.untilMarks(1);
  });
});
