<!-- An import that takes a while, needs an answer, or was refused. -->
<script lang="ts">
  import type { Arrival } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import Dialog from '../design/Dialog.svelte';
  import { t } from '../i18n/language.svelte';
  import { variantName } from '../i18n/names';
  import { libraryErrorText } from './errors';
  import { chooseVariant } from './exchange';
  import ProgressBar from './ProgressBar.svelte';

  interface Props {
    arrival: Exclude<Arrival, { type: 'game' | 'games' }>;
    onclose: () => void;
  }

  let { arrival, onclose }: Props = $props();
  /** An import goes on behind a dialog that was closed. */
  let isDismissed = $state(false);
</script>

{#if arrival.type === 'working'}
  {#if !isDismissed}
    <Dialog title={t.library.importing} onclose={() => (isDismissed = true)}>
      <ProgressBar label={t.library.importing} progress={arrival.progress} />
      <p class="note">{t.library.someOf(arrival.progress.done, arrival.progress.total)}</p>
    </Dialog>
  {/if}
{:else if arrival.type === 'question'}
  <Dialog title={t.library.whichGame} {onclose}>
    <p class="note">{t.library.whichGameNote}</p>
    {#each arrival.candidates as variant (variant.name)}
      <Button label={variantName(variant)} onclick={() => chooseVariant(variant.name)} />
    {/each}
  </Dialog>
{:else}
  <Dialog title={t.library.refused} {onclose}>
    <p class="reason" role="alert">{libraryErrorText(arrival.reason)}</p>
    {#if arrival.reason.code !== 'interrupted'}<p class="note">{t.library.unchanged}</p>{/if}
    <Button kind="primary" label={t.common.done} onclick={onclose} />
  </Dialog>
{/if}

<style>
  .reason {
    -webkit-user-select: text;
    user-select: text;
  }
</style>
