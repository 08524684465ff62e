// Time on a game's clock. The backend counts it; the page only draws it between two views.

import type { ClockView, Player, TimeControl } from '../backend/bindings';
import { ofSide } from './seats';

export const PRESETS: TimeControl[] = [
  { seconds: 60, increment: 1 },
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 5 },
  { seconds: 600, increment: 0 },
];

const TENTHS_BELOW = 10_000;
const LONGEST_WARNING = 30_000;

export function timeLeft(clock: ClockView, player: Player, sinceView: number): number {
  return Math.max(0, ofSide(clock.left, player) - (clock.running === player ? sinceView : 0));
}

/** The last fifth of a side's time, but no more than half a minute. */
export function isLow(left: number, { seconds }: TimeControl): boolean {
  return left <= Math.min(LONGEST_WARNING, seconds * 200);
}

/** Rounded up, so that a clock shows zero only once it has run out. */
export function clockText(milliseconds: number): string {
  const tenths = Math.ceil(milliseconds / 100);
  if (tenths * 100 < TENTHS_BELOW) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** As players write it: minutes, plus the seconds that a move adds. */
export function controlText({ seconds, increment }: TimeControl): string {
  return `${seconds === 30 ? '½' : seconds / 60}+${increment}`;
}

export function isSameControl(one: TimeControl, other: TimeControl): boolean {
  return one.seconds === other.seconds && one.increment === other.increment;
}
