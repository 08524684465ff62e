import { openScreen } from '../navigation/navigation.svelte';

/** What the backend keeps of a player's name. */
export const LONGEST_NAME = 24;

export function openPlayers(): Promise<void> {
  return openScreen(import('./PlayersScreen.svelte'), {});
}
