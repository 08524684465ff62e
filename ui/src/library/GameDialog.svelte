<script lang="ts">
  import { Microscope, Play, Trash2 } from '@lucide/icons';
  import type { GameEntry } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import Dialog from '../design/Dialog.svelte';
  import { formatDate } from '../i18n/format';
  import { t } from '../i18n/language.svelte';
  import { variantName } from '../i18n/names';
  import { go } from '../navigation/destinations';
  import GameExport from './GameExport.svelte';
  import { deleteGame, resume } from './games.svelte';
  import { playersText, standingText } from './words';

  let { entry, onclose }: { entry: GameEntry; onclose: () => void } = $props();

  function choose(run: (id: string) => unknown): void {
    run(entry.id);
    onclose();
  }
</script>

<Dialog title={variantName(entry.board.variant)} {onclose}>
  <p class="note">{playersText(entry)} · {standingText(entry)} · {formatDate(entry.updated)}</p>
  <div>
    <Button
      kind="row"
      icon={Play}
      label={entry.result ? t.library.putOnBoard : t.library.resume}
      onclick={() => choose(resume)}
    />
    <Button kind="row" icon={Microscope} label={t.game.analyse} onclick={() => choose(go.replay)} />
    <GameExport id={entry.id} game={entry} ondone={onclose} />
    <Button kind="row" icon={Trash2} label={t.library.delete} onclick={() => choose(deleteGame)} />
  </div>
</Dialog>

<style>
  div {
    display: grid;
  }
</style>
