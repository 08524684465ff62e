import type { FriendView, GameView } from '../backend/bindings';
import { isolate } from '../i18n/isolate';
import { t } from '../i18n/language.svelte';
import { seatOf } from '../i18n/names';

/** The game waits for a message to go or to come, rather than for a move here. */
export function awaitsMessage(game: GameView, friend: FriendView): boolean {
  return friend.mustSend || game.board.toMove === friend.side;
}

export function friendStatus(game: GameView, friend: FriendView): { text: string; detail: string } {
  const words = t.people.friend;
  const { name } = seatOf(game.seats, friend.side);
  const who = name ? isolate(name) : words.unnamed;
  if (friend.proposal) return { text: words.plays(who, friend.proposal[0]), detail: words.check };
  if (friend.mustSend) {
    const text = game.moves.length > 0 ? words.sendTo(who) : words.invite(who);
    return { text, detail: game.drawOffer ? words.withOffer : words.noAppNeeded };
  }
  return { text: words.waiting(who), detail: words.whenAnswered };
}
