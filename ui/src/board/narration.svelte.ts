import { untrack } from 'svelte';
import type { BoardView } from '../backend/bindings';
import type { Cue } from '../feedback/sound';
import { lastMoveText } from './speech';

/** Tells of each mark that is added to a board: the words, and the sound unless the game is over. */
export function narrateMoves(
  current: () => BoardView,
  tell: (text: string, cue?: Cue) => void,
): void {
  let before = untrack(current);
  $effect.pre(() => {
    const board = current();
    untrack(() => {
      const mark = board.last !== null && board.cells[board.last]?.mark;
      if (mark && count(board.cells, 'mark') === count(before.cells, 'mark') + 1) {
        const cue = count(board.boards, 'owner') > count(before.boards, 'owner') ? 'board' : mark;
        tell(lastMoveText(board, before), board.toMove ? cue : undefined);
      }
    });
    before = board;
  });
}

function count<Item>(items: Item[], field: keyof Item): number {
  return items.filter((item) => item[field]).length;
}
