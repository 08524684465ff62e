// What can be done with a saved game.

import { act } from '../backend/app.svelte';
import type { GameEntry } from '../backend/bindings';
import { closeToast, toast, toasts, type Toast } from '../feedback/toast-queue.svelte';
import { t } from '../i18n/language.svelte';
import { go } from '../navigation/destinations';
import { backToPlay } from '../navigation/navigation.svelte';
import { askLibrary } from './queries';

/** The game whose players are being named. */
export const naming = $state<{ entry?: GameEntry }>({});

export async function namePlayers(id: string): Promise<void> {
  naming.entry = await askLibrary({ type: 'entry', id });
}

export async function resume(id: string): Promise<void> {
  if (await act('library', { type: 'resume', id })) backToPlay();
}

export function openGame({ id, result }: GameEntry): Promise<void> {
  return result ? go.replay(id) : resume(id);
}

/** Those deleted in a row, which one Undo brings back. */
let deleted: string[] = [];
let offer: Toast | undefined;

export async function deleteGame(id: string): Promise<void> {
  if (!(await act('library', { type: 'delete', id }))) return;
  deleted = toasts.has(offer) ? [...deleted, id] : [id];
  offer = toast(t.library.deleted(deleted.length), { label: t.library.undo, run: undoDeletion });
}

export async function undoDeletion(): Promise<void> {
  closeToast(offer);
  for (const id of deleted.splice(0).reverse()) await act('library', { type: 'restore', id });
}
