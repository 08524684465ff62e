<script lang="ts">
  import type { GameView } from '../backend/bindings';
  import Dialog from '../design/Dialog.svelte';
  import { t } from '../i18n/language.svelte';
  import GameExport from '../library/GameExport.svelte';

  let { game, onclose }: { game: GameView; onclose: () => void } = $props();
</script>

<Dialog title={t.game.share} {onclose}>
  <div class="rows"><GameExport id={game.id} ondone={onclose} /></div>
</Dialog>

<style>
  .rows {
    display: grid;
  }
</style>
