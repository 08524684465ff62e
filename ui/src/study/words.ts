// The coach's codes as sentences.

import type { Fault, Reason } from '../backend/bindings';
import { boardName } from '../board/speech';
import { t } from '../i18n/language.svelte';
import { percent } from './worth';

export const VERDICT_SIGNS = { best: '★', good: '', inaccuracy: '?!', mistake: '?', blunder: '??' };

/** The coach counts boards from 1. */
const board = (number: number): string => t.study.inSentence(boardName(number - 1));

export function reasonText(reason: Reason): string {
  const words = t.study.reasons;
  switch (reason.code) {
    case 'forcesWin':
      return reason.moves ? words.forcesWinIn(reason.moves) : words.forcesWin;
    case 'longestDefence':
      return words.longestDefence(reason.moves);
    case 'bestChances':
      return words.bestChances(percent(reason.win), percent(reason.draw));
    case 'linesUpBoards':
      return words.linesUpBoards(board(reason.board), board(reason.needs));
    case 'doubleThreat':
      return words.doubleThreat(...reason.squares);
    case 'avoidsSquareUnderLine':
      return words.avoidsSquareUnderLine(reason.column);
    case 'mostOpenLines':
      return words.mostOpenLines(reason.lines);
  }
  if ('board' in reason) return words[reason.code](board(reason.board));
  return 'square' in reason ? words[reason.code](reason.square) : words[reason.code];
}

export function faultText(fault: Fault): string {
  const words = t.study.faults;
  switch (fault.code) {
    case 'allowsForcedWin':
    case 'missesForcedWin':
      return fault.moves ? words[`${fault.code}In`](fault.moves) : words[fault.code];
    case 'lowersChances':
      return words.lowersChances(percent(fault.from), percent(fault.to));
  }
  if ('board' in fault) return words[fault.code](board(fault.board));
  return 'reply' in fault ? words[fault.code](fault.reply) : words[fault.code];
}
