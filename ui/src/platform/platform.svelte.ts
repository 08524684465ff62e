import { on } from 'svelte/events';
import { act } from '../backend/app.svelte';
import { silence } from '../feedback/sound';

/** Ties the app to what the system does around it. */
export function followPlatform(): void {
  $effect(() =>
    on(document, 'visibilitychange', () => {
      if (document.hidden) silence();
      void act('visible', !document.hidden);
    }),
  );
}
