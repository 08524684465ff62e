// The clipboard and the file dialogs, which the backend runs.

import { invoke } from '@tauri-apps/api/core';
import { asActionError } from '../backend/app.svelte';
import type { Exchange, FileExport, TextExport } from '../backend/bindings';
import { toast } from '../feedback/toast-queue.svelte';
import { errorText } from '../i18n/errors';
import { t } from '../i18n/language.svelte';
import { importText, pastedText } from '../platform/sharing';

let isBusy = false;

export function copyGame(id: string, text: TextExport): Promise<boolean> {
  return exchange({ type: 'copy', id, text, zoneMinutes: zoneMinutes() }, t.library.copied[text]);
}

export function saveGames(file: FileExport): Promise<boolean> {
  // Thousands of games take a moment before the dialog opens.
  if (file.type !== 'game') toast(t.library.reading);
  const title = t.library.saveGame;
  return exchange({ type: 'save', title, file, zoneMinutes: zoneMinutes() }, t.library.saved);
}

/** Offers to save any bytes under a suggested name. Resolves to whether they were saved. */
export function saveFile(name: string, bytes: number[]): Promise<boolean> {
  return exchange({ type: 'saveBytes', title: t.library.saveGame, name, bytes }, t.library.saved);
}

export async function pasteGames(): Promise<boolean> {
  const text = await pastedText(t.library.paste);
  return text !== null && importText(text);
}

export function openGames(): Promise<boolean> {
  return exchange({ type: 'open', title: t.library.open });
}

export function chooseVariant(variant: string): Promise<boolean> {
  return send({ type: 'choose', variant });
}

/** One at a time, or a held key would open a pile of dialogs. */
async function exchange(request: Exchange, success?: string): Promise<boolean> {
  if (isBusy) return false;
  isBusy = true;
  const isDone = await send(request);
  isBusy = false;
  if (isDone && success) toast(success);
  return isDone;
}

async function send(request: Exchange): Promise<boolean> {
  try {
    return await invoke<boolean>('exchange', { request });
  } catch (thrown) {
    toast(errorText(asActionError(thrown)));
    return false;
  }
}

function zoneMinutes(): number {
  return -new Date().getTimezoneOffset();
}
