<!-- The rows of a dialog that send a game elsewhere, or name its players. -->
<script lang="ts">
  import { Copy, Download, Grid3x3, Image, Pencil, Share2 } from '@lucide/icons';
  import { tick } from 'svelte';
  import { app } from '../backend/app.svelte';
  import type { GameView } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
  import { shareAsPicture } from '../picture/share';
  import { copyGame, saveGames } from './exchange';
  import { namePlayers } from './games.svelte';

  interface Props {
    id: string;
    /** That game, unless it is the one on the board. */
    game?: Pick<GameView, 'board' | 'seats' | 'result'>;
    ondone: () => void;
  }

  let { id, game = app.view.game, ondone }: Props = $props();

  const rows = $derived([
    { icon: Share2, label: t.library.share, run: (id: string) => copyGame(id, 'link') },
    { icon: Image, label: t.board.picture.share, run: shareAsPicture.bind(null, game) },
    { icon: Copy, label: t.library.copyRecord, run: (id: string) => copyGame(id, 'record') },
    game.board.variant.family === 'ultimate' && {
      icon: Grid3x3,
      label: t.library.copyPosition,
      run: (id: string) => copyGame(id, 'position'),
    },
    {
      icon: Download,
      label: t.library.saveGame,
      run: (id: string) => saveGames({ type: 'game', id }),
    },
    game.seats.some((seat) => !seat.level) && {
      icon: Pencil,
      label: t.library.namePlayers,
      run: namePlayers,
    },
  ]);

  async function choose(run: (id: string) => unknown): Promise<void> {
    const chosen = id;
    ondone();
    await tick();
    run(chosen);
  }
</script>

{#each rows.filter((row) => !!row) as { icon, label, run } (label)}
  <Button kind="row" {icon} {label} onclick={() => choose(run)} />
{/each}
