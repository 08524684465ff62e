import type { GameResult, GameView } from '../backend/bindings';
import { seatOf } from '../i18n/names';

export type Mood = 'win' | 'loss' | 'draw';

/** How a result feels at this device. Between two people here, somebody has always won. */
export function moodOf({ winner }: GameResult, seats: GameView['seats']): Mood {
  if (!winner || seats.every((seat) => seat.level)) return 'draw';
  const isLost = seats.some((seat) => seat.isYou) && !seatOf(seats, winner).isYou;
  return isLost ? 'loss' : 'win';
}
