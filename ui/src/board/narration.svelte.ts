import { untrack } from 'svelte';
import type { BoardView } from '../backend/bindings';
import { announce } from '../feedback/announcements.svelte';
import { cue } from '../feedback/cue';
import { lastMoveText } from './speech';

/** Speaks and sounds each mark that is added to a board. */
export function narrateMoves(current: () => BoardView): void {
  let before = untrack(current);
  $effect.pre(() => {
    const board = current();
    untrack(() => {
      const mark = board.last !== null && board.cells[board.last]?.mark;
      if (mark && count(board.cells, 'mark') === count(before.cells, 'mark') + 1) {
        announce(lastMoveText(board, before));
        if (board.toMove)
          cue(count(board.boards, 'owner') > count(before.boards, 'owner') ? 'board' : mark);
      }
    });
    before = board;
  });
}

function count<Item>(items: Item[], field: keyof Item): number {
  return items.filter((item) => item[field]).length;
}
