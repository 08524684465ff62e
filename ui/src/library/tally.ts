import type { ResultTally } from '../backend/bindings';
import { t } from '../i18n/language.svelte';

export const RESULTS = ['wins', 'draws', 'losses'] as const;

export function gamesIn({ wins, draws, losses }: ResultTally): number {
  return wins + draws + losses;
}

export function tallyText(tally: ResultTally): string {
  return t.library.statistics.tally(tally.wins, tally.draws, tally.losses);
}
