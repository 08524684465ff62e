import { untrack } from 'svelte';
import type { GameView } from '../backend/bindings';
import { announce } from '../feedback/announcements.svelte';
import { cue } from '../feedback/cue';
import { endingText, resultText } from '../i18n/names';
import { recoverFocus } from '../navigation/navigation.svelte';
import { moodOf } from './outcome';

/** Sounds and speaks the end of the game on show. Tells whether it ended while on show. */
export function followEnding(current: () => GameView): { readonly isFresh: boolean } {
  let before = untrack(current);
  let isFresh = $state(false);
  $effect(() => {
    const game = current();
    const isSameGame = game.id === before.id;
    if (isSameGame && !game.result === !before.result) return;
    before = game;
    untrack(() => {
      const { result, seats, board } = game;
      isFresh = isSameGame && !!result;
      if (isFresh && result) {
        cue(moodOf(result, seats));
        const words = [resultText, endingText].map((text) => text(result, seats, board.variant));
        announce(words.join('\n'));
      }
      // A game's buttons and a result's buttons replace each other.
      void recoverFocus();
    });
  });
  return {
    get isFresh() {
      return isFresh;
    },
  };
}
