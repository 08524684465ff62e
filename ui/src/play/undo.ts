import { act } from '../backend/app.svelte';
import type { GameView } from '../backend/bindings';
import { areBothHere, undoAsker } from '../people/seats';

/** Between two people here, the other is asked first. With a friend, a refusal says why. */
export function undo(game: GameView, ask: (dialog: 'undo') => void): void {
  const hasFriend = game.seats.some((seat) => seat.kind === 'remote');
  if (game.canUndo && areBothHere(game) && undoAsker(game)) ask('undo');
  else if (game.canUndo || hasFriend) void act('game', { type: 'undo' });
}
