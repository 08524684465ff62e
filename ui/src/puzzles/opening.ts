import type { PuzzleSource } from '../backend/bindings';
import { openScreen } from '../navigation/navigation.svelte';

export function openPuzzles(source: PuzzleSource): Promise<void> {
  return openScreen(import('./PuzzleScreen.svelte'), { source });
}
