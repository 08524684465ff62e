// What is in front of the player. The backend's searches, Copy and Save follow it.

import { onMount, untrack } from 'svelte';
import { act, app } from '../backend/app.svelte';
import type { Activity } from '../backend/bindings';
import { back, focusScreen, navigation, type Screen } from './navigation.svelte';

interface Backing {
  /** Has the backend open what the screen shows. A screen whose opening is refused closes. */
  open: () => Promise<boolean>;
  close: () => unknown;
}

interface Claim {
  screen: Screen;
  activity: Activity;
  close?: () => unknown;
}

/** At most one for each activity, since the backend holds one study and one puzzle. */
let claims = $state.raw<Claim[]>([]);

/**
 * Names the calling screen's activity. What it opens stays open beneath other screens, although
 * they unmount it, and is closed only when the player leaves the screen itself.
 */
export function occupy(activity: Activity, backing?: Backing): void {
  onMount(() => {
    const { screen } = navigation;
    if (!screen || claims.some((claim) => claim.screen === screen)) return;
    const others = claims.filter((claim) => claim.activity !== activity);
    claims = [...others, { screen, activity, close: backing?.close }];
    void backing?.open().then((isOpen) => {
      if (navigation.screen === screen) (isOpen ? focusScreen : back)();
    });
  });
}

/** Tells the backend of each change of screen, and closes what the screens that are gone opened. */
export function followActivity(): void {
  let isStart = true;
  $effect(() => {
    const activity = activityOf(navigation.screen);
    untrack(() => {
      // Later the view may lag behind, so only the start can tell that nothing needs saying.
      if (!isStart || activity !== app.view.front.activity) void act('show', activity);
      isStart = false;
    });
  });
  $effect(() => {
    const left = claims.filter(({ screen }) => !navigation.holds(screen));
    if (left.length === 0) return;
    claims = claims.filter((claim) => !left.includes(claim));
    untrack(() => left.forEach(({ close }) => close?.()));
  });
}

function activityOf(screen: Screen | undefined): Activity {
  if (!screen) return 'playing';
  return claims.find((claim) => claim.screen === screen)?.activity ?? 'elsewhere';
}
