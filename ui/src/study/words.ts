// The coach's codes as sentences.

import type { Fault, Player, Reason, StudyMove, VariantView, Worth } from '../backend/bindings';
import { boardName } from '../board/speech';
import { formatPercent } from '../i18n/format';
import { t } from '../i18n/language.svelte';
import { playerName } from '../i18n/names';

export const VERDICT_SIGNS = { best: '★', good: '', inaccuracy: '?!', mistake: '?', blunder: '??' };

export const percent = (value: number): string => formatPercent(value / 100);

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

export function opponentOf(player: Player): Player {
  return player === 'first' ? 'second' : 'first';
}

/** What a position or a move is worth to `player`. */
export function worthText(worth: Worth, player: Player, variant: VariantView): string {
  const [own, other] = [playerName(player, variant), playerName(opponentOf(player), variant)];
  if (worth.code === 'draw') return t.study.provenDraw;
  if (worth.code === 'estimate') {
    const { win, draw, loss } = worth;
    return `${own} ${percent(win)}, ${t.game.draw} ${percent(draw)}, ${other} ${percent(loss)}`;
  }
  const winner = worth.code === 'win' ? own : other;
  return worth.moves ? t.study.winsIn(winner, worth.moves) : t.game.wins(winner);
}

export function numbered({ turn, player, text }: StudyMove): string {
  return `${turn}${player === 'first' ? '.' : '…'} ${text}`;
}
