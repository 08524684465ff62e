import { untrack } from 'svelte';
import type { GameView, Player } from '../backend/bindings';
import { announce } from '../feedback/announcements.svelte';
import { cue } from '../feedback/cue';
import { t } from '../i18n/language.svelte';
import { isCalledYou, seatOf } from '../i18n/names';
import { nameAt, ofSide } from './seats';
import { isLow, timeLeft } from './time';

const REDRAW_MILLISECONDS = 100;

export interface Reading {
  left: number;
  isRunning: boolean;
  isLow: boolean;
}

/** Reads the clocks of the game on show, and warns a person whose time gets low. */
export function followClocks(current: () => GameView): (player: Player) => Reading | undefined {
  const shown = $derived({ clock: current().clock, since: performance.now() });
  let now = $state(0);

  function read(player: Player): Reading | undefined {
    const { clock, since } = shown;
    if (!clock) return undefined;
    const left = timeLeft(clock, player, Math.max(0, now - since));
    const isRunning = clock.running === player;
    return { left, isRunning, isLow: isLow(left, ofSide(clock.controls, player)) };
  }

  $effect(() => {
    if (!shown.clock?.running) return;
    const timer = window.setInterval(() => (now = performance.now()), REDRAW_MILLISECONDS);
    return () => window.clearInterval(timer);
  });

  for (const player of ['first', 'second'] as const) {
    const isShort = $derived(read(player)?.isLow);
    $effect(() => {
      if (isShort) untrack(() => warn(current(), player, read(player)));
    });
  }
  return read;
}

function warn(game: GameView, player: Player, reading?: Reading): void {
  const seat = seatOf(game.seats, player);
  if (seat.kind !== 'local' || !reading?.isRunning) return;
  const seconds = Math.ceil(reading.left / 1000);
  const { low } = t.people.clock;
  cue('lowTime');
  announce(isCalledYou(seat) ? low.you(seconds) : low.named(nameAt(game, player), seconds));
}
