import { on } from 'svelte/events';
import { navigation } from './navigation.svelte';

/** Handlers by key, such as `h`, `?`, `ArrowLeft` or `mod+shift+z`; `mod` is Control or Command. */
export type KeyBindings = Record<string, () => unknown>;

const MOVEMENT = /^(Arrow|Home$|End$)/;

export const keyList = $state({ isOpen: false });

/** Listens for as long as the calling component is mounted and no dialog is open. */
export function bindKeys(bindings: KeyBindings): void {
  $effect(() =>
    on(window, 'keydown', (event) => {
      const handler = bindings[chordOf(event)];
      if (!handler || !isUnclaimed(event) || isBoardMovement(event)) return;
      event.preventDefault();
      handler();
    }),
  );
}

/** Whether a key is meant for the screen, rather than for a dialog or the focused field. */
export function isUnclaimed(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || navigation.hasDialog) return false;
  if (!(event.target instanceof Element)) return true;
  if (event.target.matches('input[type="text"], textarea, select')) return false;
  return !(MOVEMENT.test(event.key) && event.target.matches('input, [role="slider"], .scrolls'));
}

function isBoardMovement({ key, altKey, target }: KeyboardEvent): boolean {
  return (
    MOVEMENT.test(key) && !altKey && target instanceof Element && target.matches('[data-move]')
  );
}

function chordOf(event: KeyboardEvent): string {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.altKey) return `alt+${key}`;
  if (!event.ctrlKey && !event.metaKey) return key;
  return event.shiftKey ? `mod+shift+${key}` : `mod+${key}`;
}
