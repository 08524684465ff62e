import type { Miss } from '../backend/bindings';
import { cellOfMove, markOfMove } from '../board/cells';
import { boardName, placeName } from '../board/speech';
import { errorText } from '../i18n/errors';
import { t } from '../i18n/language.svelte';
import type { Attempt } from './attempt.svelte';

export interface Coaching {
  heading: string;
  text: string;
  tone: 'task' | 'solved' | 'missed' | 'refused';
}

/** What to tell the learner now. */
export function coachingOf({ step, miss, isSolved, refusal }: Attempt): Coaching {
  const { task, why, solved } = t.learn.steps[step.id];
  if (isSolved) return { heading: t.learn.wellDone, text: solved, tone: 'solved' };
  if (miss) return { heading: t.learn.notQuite, text: missText(miss), tone: 'missed' };
  if (refusal) return { heading: task, text: errorText(refusal), tone: 'refused' };
  return { heading: task, text: why, tone: 'task' };
}

/** The hint in words, for screen readers. */
export function hintText({ step: { hint, scene } }: Attempt): string {
  const cell = hint === null ? undefined : cellOfMove(scene.board, hint);
  if (hint === null || cell === undefined) return '';
  return t.learn.hint(placeName(scene.board, cell), markOfMove(hint));
}

function missText(miss: Miss): string {
  switch (miss.code) {
    case 'sentElsewhere':
      return t.learn.misses.sentElsewhere(boardName(miss.board));
    case 'lesserBoard':
      return t.learn.misses.lesserBoard(miss.lines);
    case 'fewerLines':
      return t.learn.misses.fewerLines(miss.lines);
    default:
      return t.learn.misses[miss.code];
  }
}
