// Why a position is impossible, in words.

import type { GridError } from '../backend/bindings';
import { t } from '../i18n/language.svelte';

export function gridErrorText(error: GridError): string {
  const words = t.analysis.impossible;
  switch (error.code) {
    case 'shape':
      return words.shape(error.rows, error.columns);
    case 'floating':
      return words.floating(error.column);
    case 'counts':
      return words.counts('X', error.x, 'O', error.o);
    case 'wrongTurn':
    case 'playedOn':
      return words[error.code](error.mark);
    default:
      return words[error.code];
  }
}
