<!-- The play screen's dialogs, which are loaded when the first is opened. -->
<script lang="ts">
  import type { GameView } from '../backend/bindings';
  import Dialog from '../design/Dialog.svelte';
  import { t } from '../i18n/language.svelte';
  import { seatOf } from '../i18n/names';
  import type { PlayDialog } from './dialogs';
  import LevelDialog from './LevelDialog.svelte';
  import MoreDialog from './MoreDialog.svelte';
  import MoveList from './MoveList.svelte';
  import ResignDialog from './ResignDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';

  interface Props {
    game: GameView;
    dialog: PlayDialog;
    onopen: (dialog: PlayDialog) => void;
    onclose: () => void;
  }

  let { game, dialog, onopen, onclose }: Props = $props();
</script>

{#if dialog === 'more'}
  <MoreDialog {game} {onopen} {onclose} />
{:else if dialog === 'share'}
  <ShareDialog {game} {onclose} />
{:else if dialog === 'resign'}
  <ResignDialog {game} {onclose} />
{:else if dialog === 'moves'}
  <Dialog title={t.game.moves} {onclose}>
    <MoveList moves={game.moves} opener={game.opener} />
  </Dialog>
{:else}
  {const current = $derived(seatOf(game.seats, dialog).level)}
  {#if current}<LevelDialog player={dialog} {current} {onclose} />{/if}
{/if}
