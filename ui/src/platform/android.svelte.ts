// The page's side of src-tauri/android/PageBridge.kt.

import { on } from 'svelte/events';
import { back, navigation } from '../navigation/navigation.svelte';

export interface AndroidActivity {
  holdBack(isHeld: boolean): void;
  paintBars(red: number, green: number, blue: number): void;
}

declare global {
  interface Window {
    androidActivity?: AndroidActivity;
  }
}

export function followActivity(activity: AndroidActivity): void {
  $effect(() => on(window, 'androidback', () => back()));
  $effect(() => activity.holdBack(navigation.canGoBack));
  $effect(() => {
    const theme = new MutationObserver(() => paintBars(activity));
    theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    paintBars(activity);
    return () => theme.disconnect();
  });
}

function paintBars(activity: AndroidActivity): void {
  const paper = getComputedStyle(document.documentElement).backgroundColor;
  const [red = 0, green = 0, blue = 0] = paper.match(/\d+/g)?.map(Number) ?? [];
  activity.paintBars(red, green, blue);
}
