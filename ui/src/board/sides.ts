// What the two sides of a game look like and are called.

import type { BoardView, Mark, VariantView } from '../backend/bindings';
import { t } from '../i18n/language.svelte';

/** A variant, and whether its players have traded colours, as they do in a rematch. */
export type Sides = VariantView & { swapped?: boolean };

export type Disc = 'red' | 'yellow';

/** The same position with the colours traded. Whatever is given its `variant` follows. */
export function swapColours(board: BoardView, swapped = true): BoardView {
  const variant: Sides = { ...board.variant, swapped };
  return { ...board, variant };
}

export function hasDiscs({ family }: Sides): boolean {
  return family === 'fourInARow';
}

export function discOf(mark: Mark, { swapped = false }: Sides): Disc {
  return (mark === 'X') === swapped ? 'yellow' : 'red';
}

/** X or O; in Four in a Row, Red or Yellow. */
export function sideName(mark: Mark, sides: Sides): string {
  return hasDiscs(sides) ? t.board.discs[discOf(mark, sides)] : mark;
}

/** For `data-sides`, which gives `--x` and `--o` these sides' colours within an element. */
export function coloursOf(sides: Sides): string {
  return `${hasDiscs(sides) ? 'discs' : 'marks'}${sides.swapped ? ' swapped' : ''}`;
}

export function otherMark(mark: Mark): Mark {
  return mark === 'X' ? 'O' : 'X';
}
