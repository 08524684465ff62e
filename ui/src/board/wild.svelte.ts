import type { Mark } from '../backend/bindings';
import { markOfMove } from './cells';

/** The mark that one screen's next Wild move places. */
export class MarkChoice {
  mark = $state<Mark>('X');

  /** It follows the mark of a suggested move, so that tapping that cell plays that very move. */
  constructor(suggested: () => string | null | undefined = () => undefined) {
    const move = $derived(suggested());
    $effect(() => {
      const mark = move && markOfMove(move);
      if (mark) this.mark = mark;
    });
  }
}
