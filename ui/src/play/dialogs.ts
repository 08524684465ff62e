import { MediaQuery } from 'svelte/reactivity';
import type { Player } from '../backend/bindings';

/** A player stands for the dialog that changes that side's level. */
export type PlayDialog =
  'more' | 'share' | 'moves' | 'resign' | 'undo' | 'draw' | 'enterMove' | Player;

/** Beside the board in a large window. Elsewhere the move list is under More. */
export const hasRoomForMoves = new MediaQuery('(min-aspect-ratio: 11/10) and (min-height: 520px)');
