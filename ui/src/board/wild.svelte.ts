import type { Mark } from '../backend/bindings';
import { markOfMove } from './cells';

/** The mark that the next move of a Wild game places. */
export const wild = $state<{ mark: Mark }>({ mark: 'X' });

/** Chooses the mark of a suggested move, so that tapping its cell plays that very move. */
export function followMarkOf(suggested: () => string | null | undefined): void {
  const move = $derived(suggested());
  $effect(() => {
    const mark = move && markOfMove(move);
    if (mark) wild.mark = mark;
  });
}
