// What is in front of the player. The backend's searches, Copy and Save follow it.

import { onMount, untrack } from 'svelte';
import { back, focusScreen, navigation, type Screen } from './navigation.svelte';

type Activity = 'studying' | 'puzzle' | 'lesson';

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

export function followActivity(): void {
  $effect(() => {
    const left = claims.filter(({ screen }) => !navigation.holds(screen));
    if (left.length === 0) return;
    claims = claims.filter((claim) => !left.includes(claim));
    untrack(() => left.forEach(({ close }) => close?.()));
  });
}
