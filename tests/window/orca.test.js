// Playing by ear: the real Orca, real keys, and the words that it spoke.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { startOrca } from './support/orca.js';
import { AppWindow } from './support/window.js';

const RESULT = /You win|wins|Draw/;

test('a whole game by Orca', async (t) => {
  const app = await AppWindow.prepare();
  const orca = await startOrca(app);
  t.after(() => {
    orca.stop();
    app.close();
  });
  await orca.hear(/Screen reader on/);
  await app.launch();
  // There is no window manager to do it.
  const focus = ['search', '--sync', '--onlyvisible', '--name', '^Ninefold$', 'windowfocus'];
  execFileSync('xdotool', focus, { env: app.environment });
  await orca.hear(/Ninefold/);

  await t.test('the arrows read each cell, with no talk of tables', async () => {
    orca.press('Down');
    await orca.hear(/Centre board, centre square, empty/);
    orca.press('Down');
    await orca.hear(/Centre board, bottom square, empty/);
    orca.press('Down');
    await orca.hear(/Bottom board, top square, empty/);
    assert.doesNotMatch(orca.said.join('\n'), /table|row \d|column \d/i);
  });

  await t.test('a move, the reply, and whose turn it is are each said once', async () => {
    orca.press('5');
    await orca.hear(/Centre board, centre square/);
    orca.press('1');
    await orca.hear(/X played: Centre board, top left square\./);
    await orca.hear(/O played: Top left board, [a-z ]+ square\./);
    await orca.hear(/Your turn\. [A-Za-z ]+ board\./);
    assert.equal(orca.said.join().match(/X played|O played/g).length, 2);
  });

  await t.test('P reads the position, as often as it is asked', async () => {
    for (let times = 0; times < 2; times++) {
      orca.press('p');
      await orca.hear(/Centre board: X, empty, empty/);
    }
  });

  await t.test('the game goes on to a result that is said', async () => {
    // The result is only looked at here, so that it is still to be heard below.
    const replyOrEnd = new RegExp(`O played|(?=${RESULT.source})`);
    do {
      // The focus has followed the game to a free square.
      orca.press('Return');
      await orca.hear(/X played/);
      await orca.hear(replyOrEnd);
    } while ((await app.legalMoves()).length > 0);
    await orca.hear(RESULT);
    assert.equal(orca.said.join().match(/[XO] played/g).length, await app.marks());
  });

  await t.test('no live region is left to say it all again', async () => {
    const regions = ':is([role="status"], [role="log"], [aria-live])';
    assert.ok((await app.count(regions)) > 0);
    assert.equal(await app.count(`${regions}:not([aria-live="off"])`), 0);
  });
});
