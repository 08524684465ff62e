<script lang="ts">
  import { untrack } from 'svelte';
  import { act, ask } from '../backend/app.svelte';
  import type { Level, Player } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import Dialog from '../design/Dialog.svelte';
  import { t } from '../i18n/language.svelte';
  import LevelPicker from '../setup/LevelPicker.svelte';

  interface Props {
    player: Player;
    current: Level;
    onclose: () => void;
  }

  let { player, current, onclose }: Props = $props();
  let level = $state.raw(untrack(() => current));

  async function apply(): Promise<void> {
    await act('game', { type: 'setLevel', player, level });
    onclose();
  }
</script>

{#await ask({ area: 'catalogue' }) then { stops }}
  <Dialog title={t.game.changeLevel} {onclose}>
    <LevelPicker {stops} {level} onchange={(changed) => (level = changed)} />
    <Button kind="primary" label={t.common.done} onclick={apply} />
  </Dialog>
{/await}
