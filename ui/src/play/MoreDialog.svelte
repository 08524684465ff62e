<!-- All that a game offers beyond its few buttons. -->
<script lang="ts">
  import {
    Flag,
    ListOrdered,
    Microscope,
    Pencil,
    RefreshCw,
    Share2,
    Undo2,
    type LucideIconData,
  } from '@lucide/icons';
  import { tick } from 'svelte';
  import { act } from '../backend/app.svelte';
  import type { GameView } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import Dialog from '../design/Dialog.svelte';
  import { t } from '../i18n/language.svelte';
  import { namePlayers } from '../library/games.svelte';
  import { go } from '../navigation/destinations';
  import { hasRoomForMoves, type PlayDialog } from './dialogs';

  interface Props {
    game: GameView;
    onopen: (dialog: PlayDialog) => void;
    onclose: () => void;
  }

  type Row = [isShown: boolean, icon: LucideIconData, label: string, run: () => unknown];

  let { game, onopen, onclose }: Props = $props();

  const rows = $derived.by((): Row[] => {
    const { id, moves, result, seats, canUndo, canResign } = game;
    const hidesMoves = moves.length > 0 && !hasRoomForMoves.current;
    const open = onopen;
    return [
      [true, Share2, t.game.share, () => open('share')],
      [hidesMoves, ListOrdered, t.game.moves, () => open('moves')],
      [true, Microscope, t.game.analyse, () => go.replay(id)],
      [seats.some((seat) => !seat.level), Pencil, t.library.namePlayers, () => namePlayers(id)],
      [!!result && canUndo, Undo2, t.game.undo, () => act('game', { type: 'undo' })],
      [true, RefreshCw, t.game.rematchSwapped, () => act('game', { type: 'rematch' })],
      [canResign, Flag, t.game.resign, () => open('resign')],
    ];
  });

  // The focus goes back to More first, so that the next dialog returns it there too.
  async function choose(run: () => unknown): Promise<void> {
    onclose();
    await tick();
    run();
  }
</script>

<Dialog title={t.game.thisGame} {onclose}>
  <div class="rows">
    {#each rows.filter(([isShown]) => isShown) as [, icon, label, run] (label)}
      <Button kind="row" {icon} {label} onclick={() => choose(run)} />
    {/each}
  </div>
</Dialog>

<style>
  .rows {
    display: grid;
  }
</style>
