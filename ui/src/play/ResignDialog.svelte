<script lang="ts">
  import { Flag } from '@lucide/icons';
  import { act } from '../backend/app.svelte';
  import type { GameView, Player } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import Dialog from '../design/Dialog.svelte';
  import { t } from '../i18n/language.svelte';
  import { otherPlayer, distinctName } from '../i18n/names';

  let { game, onclose }: { game: GameView; onclose: () => void } = $props();

  const nameOf = (player: Player): string => distinctName(player, game.seats, game.board.variant);
  const side = $derived(game.seats.find((seat) => seat.isYou)?.player ?? game.board.toMove);

  async function resign(): Promise<void> {
    await act('game', { type: 'resign' });
    onclose();
  }
</script>

<Dialog title={t.game.resigning.title} {onclose}>
  <p>{t.game.resigning.effect(nameOf(otherPlayer(side ?? 'first')))}</p>
  <Button icon={Flag} label={t.game.resign} onclick={resign} />
  <Button kind="primary" label={t.game.resigning.stay} onclick={onclose} />
</Dialog>
