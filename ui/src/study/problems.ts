// Why a position is impossible, in words.

import type { GridError, Mark, PositionProblem, VariantView } from '../backend/bindings';
import { sideName } from '../board/sides';
import { boardName } from '../board/speech';
import { t } from '../i18n/language.svelte';

export function gridErrorText(error: GridError, name = (mark: Mark): string => mark): string {
  const words = t.analysis.impossible;
  switch (error.code) {
    case 'shape':
      return words.shape(error.rows, error.columns);
    case 'floating':
      return words.floating(error.column);
    case 'counts':
      return words.counts(name('X'), error.x, name('O'), error.o);
    case 'wrongTurn':
    case 'playedOn':
      return words[error.code](name(error.mark));
    default:
      return words[error.code];
  }
}

/** For marks placed in the editor, which cannot be miswritten. */
export function problemText(problem: PositionProblem, variant: VariantView): string {
  if (problem.code === 'grid') {
    return gridErrorText(problem.reason, (mark) => sideName(mark, variant));
  }
  const words = t.analysis.impossible;
  return 'board' in problem ? words.boardTwoLines(boardName(problem.board - 1)) : words.twoWinners;
}
