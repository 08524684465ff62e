import { onBackButtonPress } from '@tauri-apps/api/app';
import { invoke } from '@tauri-apps/api/core';
import { on } from 'svelte/events';
import { act } from '../backend/app.svelte';
import { silence } from '../feedback/sound';
import { bindKeys } from '../navigation/keys.svelte';
import { back, navigation } from '../navigation/navigation.svelte';
import { isAndroid } from './system';

/** Ties the app to what the system does around it. */
export function followPlatform(): void {
  $effect(() =>
    on(document, 'visibilitychange', () => {
      if (document.hidden) silence();
      void act('visible', !document.hidden);
    }),
  );
  // The backend outlives a page that is reloaded, and the last it heard from that one was 'hidden'.
  if (!document.hidden) void act('visible', true);
  if (isAndroid) followBackButton();
  else bindKeys({ 'mod+q': closeWindow, 'mod+w': closeWindow });
}

function closeWindow(): void {
  // An iPad with a keyboard gets here too, and may not close its window.
  invoke('plugin:window|close').catch(() => undefined);
}

/** While there is a listener Android does nothing of its own, so it goes when Back should leave. */
function followBackButton(): void {
  const hasSomethingToClose = $derived(navigation.canGoBack);
  $effect(() => {
    if (!hasSomethingToClose) return;
    let isCurrent = true;
    const listening = onBackButtonPress(() => isCurrent && back());
    return () => {
      isCurrent = false;
      void listening.then((listener) => listener.unregister());
    };
  });
}
