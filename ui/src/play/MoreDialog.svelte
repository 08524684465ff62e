<script lang="ts">
  import { Flag, Microscope, RefreshCw, SlidersHorizontal } from '@lucide/icons';
  import { tick } from 'svelte';
  import { act } from '../backend/app.svelte';
  import type { GameView, Player } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import Dialog from '../design/Dialog.svelte';
  import { t } from '../i18n/language.svelte';
  import GameExport from '../library/GameExport.svelte';
  import { go } from '../navigation/destinations';

  interface Props {
    game: GameView;
    onlevel: (player: Player) => void;
    onclose: () => void;
  }

  let { game, onlevel, onclose }: Props = $props();
  const computer = $derived(game.result ? undefined : game.seats.find((seat) => seat.level));

  async function choose(run: () => unknown): Promise<void> {
    onclose();
    await tick();
    run();
  }
</script>

<Dialog title={t.game.thisGame} {onclose}>
  <div class="rows">
    <Button
      kind="row"
      icon={Microscope}
      label={t.game.analyse}
      onclick={() => go.replay(game.id)}
    />
    {#if computer}
      {const { player } = $derived(computer)}
      <Button
        kind="row"
        icon={SlidersHorizontal}
        label={t.game.changeLevel}
        onclick={() => choose(() => onlevel(player))}
      />
    {/if}
    <GameExport id={game.id} ondone={onclose} />
    <Button
      kind="row"
      icon={RefreshCw}
      label={t.game.rematchSwapped}
      onclick={() => choose(() => act('game', { type: 'rematch' }))}
    />
    <Button
      kind="row"
      icon={Flag}
      label={t.game.resign}
      disabled={!game.canResign}
      onclick={() => choose(() => act('game', { type: 'resign' }))}
    />
  </div>
</Dialog>

<style>
  .rows {
    display: grid;
  }
</style>
