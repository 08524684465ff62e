// What the page tells Android.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPhone } from './support/phone.js';

test("the system bars follow the app's theme, whatever the system's is", async (t) => {
  const phone = await openPhone(t);
  const brightness = () => phone.run(() => Math.min(...window.android.bars));
  assert.ok((await brightness()) > 200);
  await phone.visit('Settings');
  await phone.click('Dark');
  await phone.until(async () => (await brightness()) < 50, 'dark bars');
});
