import { expect, test, vi } from 'vitest';

test('the messages of other screens come later, and then follow the language', async () => {
  vi.resetModules();
  const { loadScreenMessages, setLanguage, t } = await import('../src/i18n/language.svelte');
  await setLanguage('en');
  expect([t.game.undo, t.settings]).toEqual(['Undo', undefined]);

  // As at a start on Home: the first wish is overtaken, yet its caller finds the messages there.
  const german = setLanguage('de');
  void loadScreenMessages();
  await german;
  expect([t.game.undo, t.settings.language]).toEqual(['Zug zurück', 'Sprache']);

  await setLanguage('en');
  expect(t.settings.language).toBe('Language');
}, 60_000);
