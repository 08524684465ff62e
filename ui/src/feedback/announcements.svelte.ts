const KEPT = 3;

let announcements = $state.raw<{ text: string }[]>([]);

export const announcer = {
  get announcements(): { text: string }[] {
    return announcements;
  },
};

/** Has screen readers say `text`, after whatever they are saying. */
export function announce(text: string): void {
  queueMicrotask(() => (announcements = [...announcements.slice(1 - KEPT), { text }]));
}
