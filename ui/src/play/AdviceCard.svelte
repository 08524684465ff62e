<!-- A hint's reason, or coach mode's warning. -->
<script lang="ts">
  import { act } from '../backend/app.svelte';
  import type { Advice } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import { announce } from '../feedback/announcements.svelte';
  import { t } from '../i18n/language.svelte';
  import { faultText, reasonText } from '../study/words';

  let { advice }: { advice: Extract<Advice, { type: 'hint' | 'warning' }> } = $props();

  const lead = $derived(
    advice.type === 'hint' ? t.study.tryMove(advice.hint.notation) : t.study.careful,
  );
  const why = $derived(
    advice.type === 'hint' ? reasonText(advice.hint.reason) : faultText(advice.lesson.fault),
  );

  $effect(() => announce(`${lead} ${why}`));
</script>

<div class="advice">
  <p><b>{lead}</b> {why}</p>
  {#if advice.type === 'warning'}
    <div class="row">
      <Button
        kind="primary"
        label={t.study.takeBack}
        onclick={() => act('game', { type: 'undo' })}
      />
      <Button label={t.study.keepMove} onclick={() => act('coach', { type: 'dismiss' })} />
    </div>
  {/if}
</div>

<style>
  .advice {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--tile);
    box-shadow: inset 0 0 0 1.5px var(--fold);
    font-size: var(--text-s);
    line-height: 1.3;
  }
</style>
