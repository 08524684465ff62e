/** What cannot be seen may wait for this, so that a start shows its board sooner. */
export const firstFrame = $state({ isDrawn: false });

/** Call once the first screen is mounted. */
export function watchForFirstFrame(): void {
  // The first callback runs before the frame is painted, and the second once it is on the screen.
  requestAnimationFrame(() => requestAnimationFrame(() => (firstFrame.isDrawn = true)));
}
