// What games, players and results are called, in the current language.

import type { GameResult, Player, SeatView, Stop, VariantView } from '../backend/bindings';
import { hasDiscs, sideName } from '../board/sides';
import { t } from './language.svelte';

export function gameName({ family, size }: VariantView): string {
  return size ? `${t.game.families[family]} ${size}×${size}` : t.game.families[family];
}

export function optionsText({ options }: VariantView): string {
  return options.map((option) => t.game.options[option]).join(' · ');
}

export function variantName(variant: VariantView): string {
  return [gameName(variant), optionsText(variant)].filter(Boolean).join(' · ');
}

/** A side by its mark or colour, or by its turn where it has no mark. */
export function playerName(player: Player, variant: VariantView): string {
  if (variant.options.includes('wild')) return t.game.players[player];
  return sideName(player === 'first' ? 'X' : 'O', variant);
}

export function seatOf([first, second]: [SeatView, SeatView], player: Player): SeatView {
  return player === 'first' ? first : second;
}

export function seatName(seat: SeatView, variant: VariantView): string {
  if (seat.name) return seat.name;
  if (seat.level) return t.game.computer;
  if (seat.isYou) return t.game.you;
  const name = playerName(seat.player, variant);
  return seat.mark && !hasDiscs(variant) ? t.game.playerWith(name) : name;
}

export function stopName(stop: Stop, beyond = 0): string {
  return beyond > 0 ? `${t.game.stops[stop]} +${beyond}` : t.game.stops[stop];
}

/** Empty for a person. */
export function levelName({ level, stop }: SeatView): string {
  if (level?.adaptive) return t.game.adaptive;
  return stop ? stopName(...stop) : '';
}

export function resultText(
  { winner }: GameResult,
  seats: [SeatView, SeatView],
  variant: VariantView,
): string {
  if (!winner) return t.game.draw;
  const seat = seatOf(seats, winner);
  if (seat.isYou) return t.game.youWin;
  const areBothComputers = seats.every(({ level }) => level);
  return t.game.wins(areBothComputers ? playerName(winner, variant) : seatName(seat, variant));
}
