const DAY_MILLISECONDS = 86_400_000;

/** Days since 1970, by the player's own calendar. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MILLISECONDS;
}
