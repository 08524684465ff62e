// What can be done with a saved game.

import { act } from '../backend/app.svelte';
import type { GameEntry, SeatView } from '../backend/bindings';
import { closeToast, toast, toasts, type Toast } from '../feedback/toast-queue.svelte';
import { t } from '../i18n/language.svelte';
import { go } from '../navigation/destinations';
import { backToPlay } from '../navigation/navigation.svelte';
import { askLibrary } from './queries';

/** The game whose players are being named. */
export const naming = $state<{ entry?: GameEntry }>({});

/** A player of this device is named among the players, and a computer not at all. */
export function canBeNamed(seat: SeatView): boolean {
  return !seat.level && !seat.person;
}

export async function namePlayers(id: string): Promise<void> {
  naming.entry = await askLibrary({ type: 'entry', id });
}

export async function resume(id: string): Promise<void> {
  if (await act('library', { type: 'resume', id })) backToPlay();
}

export function openGame({ id, result, study }: GameEntry): Promise<void> {
  return result || study !== null ? go.replay(id) : resume(id);
}

/** Each run of games that were deleted in a row, which one Undo brings back. The latest is last. */
let runs = $state.raw<string[][]>([]);
let offer: Toast | undefined;

/** How many games the next Undo brings back. That outlasts the message which offers it. */
export function restorable(): number {
  return runs.at(-1)?.length ?? 0;
}

export async function deleteGame(id: string): Promise<void> {
  if (!(await act('library', { type: 'delete', id }))) return;
  runs = toasts.has(offer) ? [...runs.slice(0, -1), [...(runs.at(-1) ?? []), id]] : [...runs, [id]];
  offer = toast(t.library.deleted(restorable()), { label: t.library.undo, run: undoDeletion });
}

export async function undoDeletion(): Promise<void> {
  closeToast(offer);
  const run = runs.at(-1) ?? [];
  runs = runs.slice(0, -1);
  for (const id of [...run].reverse()) await act('library', { type: 'restore', id });
}
