import type { PuzzleConsequence, PuzzleView } from '../backend/bindings';
import { whereText } from '../board/speech';
import { t } from '../i18n/language.svelte';
import { playerName } from '../i18n/names';

interface Status {
  text: string;
  detail?: string;
  tone?: 'good' | 'bad' | 'final';
}

export function statusOf(puzzle: PuzzleView): Status {
  const { board, phase, player } = puzzle;
  switch (phase.type) {
    case 'choosing': {
      const { lineLength, options } = board.variant;
      const where = whereText(board) || t.game.goal(lineLength, options.includes('misere'));
      const detail = phase.hint ? t.study.tryMove(phase.hint) : where;
      if (phase.hasStarted) return { text: t.puzzles.goOn(puzzle.movesLeft), detail, tone: 'good' };
      return { text: t.puzzles.task(playerName(player, board.variant), puzzle.winIn), detail };
    }
    case 'checking':
      return { text: t.puzzles.checking };
    case 'refuting':
      return {
        text: consequenceText(phase.consequence),
        detail: phase.line.join(' '),
        tone: 'bad',
      };
    case 'revealing':
      return { text: t.puzzles.solution, detail: phase.line.join(' ') };
    case 'solved':
      return { text: t.puzzles.solved, tone: 'final' };
  }
}

function consequenceText(consequence: PuzzleConsequence): string {
  const words = t.puzzles.consequences;
  if (consequence.code === 'winsTooLate') return words.winsTooLate(consequence.moves);
  if (consequence.code !== 'loses') return words[consequence.code];
  return consequence.moves > 0 ? words.losesIn(consequence.moves) : words.loses;
}
