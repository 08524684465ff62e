import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Key } from 'selenium-webdriver';
import { audit } from './support/audit.js';
import { LOST_BY_O, MIDGAME } from './support/games.js';
import { computer, openApp, SMALL_PHONE } from './support/window.js';

test('the coach', async (t) => {
  const app = await openApp(t);
  await app.resize(SMALL_PHONE);

  await t.test('a hint gives its reason, and none outlives its position', async () => {
    await app.setUp('3x3', { moves: 'a1 b2 a2' });
    await app.click('Hint');
    await app.see('Try a3. It blocks the opponent’s line.');
    await audit(app, 'a hint');
    for (let round = 0; round < 3; round++) {
      await app.press('h');
      await app.pressWith(Key.CONTROL, 'z');
    }
    await app.untilMarks(0);
    assert.doesNotMatch(await app.text('main'), /Try /);
  });

  await t.test('coach mode explains a blunder and offers the move back', async () => {
    await app.prefer({ coachMode: true });
    await app.setUp('3x3+wild', { opponent: computer(70) });
    // Only the centre keeps the first player's win.
    await app.play('a1');
    await app.see('Careful!');
    await audit(app, 'a warning');
    await app.click('Take it back');
    await app.untilMarks(0);
    await app.prefer({ coachMode: false });
  });

  await t.test('a review finds the turning point and plays on from it', async () => {
    await app.setUp('3x3', { moves: LOST_BY_O });
    await app.click('Review');
    await app.see(/1… b1\s+Blunder\s+Turning point/);
    await app.see('Better: b2.');
    await app.see(/X wins in 3\s+Proven/);
    await audit(app, 'a review');

    const graph = await app.find('[role="slider"]');
    const { width } = await graph.getRect();
    await app.driver
      .actions()
      .move({ origin: graph, x: Math.round(width * 0.35) })
      .click()
      .perform();
    await app.untilMarks(6);
    await app.click('Turning point');
    await app.untilMarks(2);
    await app.click('Try again from here');
    await app.see('Player O to move');
    assert.deepEqual(await app.position(), ['a1=X']);
  });

  await t.test('the analysis board values moves and keeps variations', async () => {
    await app.setUp('ultimate', { moves: MIDGAME });
    await app.click('More');
    await app.click('Replay and analyse');
    await app.click('Start of the game');
    await app.untilMarks(0);
    await app.press('.', '.');
    await app.untilMarks(2);
    await app.play('2-5');
    await app.click('Analysis');
    await app.see(/X \d+%\s+Draw \d+%\s+O \d+%/);
    assert.equal(await app.count('.estimate'), 8);
    await app.click('Replay');
    await audit(app, 'a variation');
    await app.click('Back to the game');
    await app.untilMarks(2);
    await app.click('2. 2-5');
    await app.untilMarks(3);
    await app.press(Key.ESCAPE);
    await app.untilMarks(36);
  });

  await t.test('a pasted game is analysed, or refused with its reason', async () => {
    await app.click('More');
    await app.click('Replay and analyse');
    await app.click('Paste a position');
    const field = await app.find('textarea');
    await field.sendKeys('5-5 1-1');
    await app.click('Analyse');
    await app.see('1-1', '[role="alert"]');
    await audit(app, 'the paste dialog');
    await field.clear();
    await field.sendKeys('[Variant "3x3"] a1 b1');
    await app.click('Analyse');
    await app.see(/X wins in 3\s+Proven/);
    await audit(app, 'an analysis');
  });

  await t.test('a puzzle refutes a wrong try, and its progress survives a restart', async () => {
    await app.reload();
    await app.visit('Puzzles');
    await app.see('Daily puzzle');
    await audit(app, 'the puzzles');
    await app.click('Solve it');
    await app.see('to play and win in');
    const hinted = async () => {
      await app.click('Hint');
      await app.see(/Try \S+\./);
      return /Try ([^=.]+)/.exec(await app.text('main'))[1];
    };
    const right = await hinted();
    await audit(app, 'a puzzle');
    await app.tap((await app.legalMoves()).find((move) => move !== right));
    await app.click('Try again');
    await app.see('to play and win in');
    while (!(await app.text('main')).includes('Solved!')) {
      await app.play(await hinted());
      await app.see(/Right!|Solved!/, 'main');
    }
    await app.restart();
    await app.visit('Puzzles');
    await app.see('1 day in a row');
  });
});
