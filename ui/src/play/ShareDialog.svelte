<script lang="ts">
  import type { GameView } from '../backend/bindings';
  import Dialog from '../design/Dialog.svelte';
  import { t } from '../i18n/language.svelte';
  import GameExport from '../library/GameExport.svelte';

  interface Props {
    game: Pick<GameView, 'id' | 'board' | 'seats' | 'result'>;
    onclose: () => void;
  }

  let { game, onclose }: Props = $props();
</script>

<Dialog title={t.game.share} {onclose}>
  <div class="rows"><GameExport {game} ondone={onclose} /></div>
</Dialog>

<style>
  .rows {
    display: grid;
  }
</style>
