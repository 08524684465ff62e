<script lang="ts">
  import { attempt } from '../backend/app.svelte';
  import type { ActionError } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import Dialog from '../design/Dialog.svelte';
  import { errorText } from '../i18n/errors';
  import { t } from '../i18n/language.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let text = $state('');
  let refusal = $state<ActionError | null>(null);

  async function analyse(): Promise<void> {
    refusal = await attempt('study', { type: 'openText', text });
    if (!refusal) onclose();
  }
</script>

<Dialog title={t.analysis.paste} {onclose}>
  <label class="stack">
    <span class="note">{t.analysis.pasteNote}</span>
    <textarea rows="4" spellcheck="false" autocapitalize="off" bind:value={text}></textarea>
  </label>
  {#if refusal}<p role="alert">{errorText(refusal)}</p>{/if}
  <Button kind="primary" label={t.analysis.analyse} disabled={!text.trim()} onclick={analyse} />
</Dialog>

<style>
  textarea {
    resize: none;
  }

  p {
    color: var(--bad);
  }
</style>
