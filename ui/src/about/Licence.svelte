<!-- One licence, folded away: each wording of it, with the packages and notices that go with that. -->
<script lang="ts">
  import { ChevronDown } from '@lucide/icons';
  import Icon from '../design/Icon.svelte';
  import { t } from '../i18n/language.svelte';

  interface Props {
    name: string;
    texts: { packages: string[]; notices: string[]; text: string }[];
  }

  let { name, texts }: Props = $props();
  let open = $state(false);
  const count = $derived(texts.flatMap(({ packages }) => packages).length);
</script>

<details bind:open>
  <summary>
    <span class="label">
      <strong>{name}</strong>
      <span class="note">{t.about.packages(count)}</span>
    </span>
    <span class="chevron"><Icon icon={ChevronDown} /></span>
  </summary>
  {#if open}
    {#each texts as { packages, notices, text } (text)}
      <div class="wording stack" lang="en">
        <p><strong>{packages.join(', ')}</strong></p>
        <p class="note">{[notices.join('\n'), text].join('\n\n').trim()}</p>
      </div>
    {/each}
  {/if}
</details>

<style>
  details {
    border-top: var(--border);
  }

  summary {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--target);
    padding-block: var(--space-1);
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  .label {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    align-items: baseline;
    justify-content: space-between;
    min-width: 0;
  }

  strong {
    font-weight: 600;
  }

  .chevron {
    display: flex;
    color: var(--muted);
    transition: transform var(--quick);
  }

  [open] .chevron {
    transform: rotate(180deg);
  }

  .wording {
    margin-bottom: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius-m);
    background: var(--paper);
    font-size: var(--text-s);
    white-space: pre-line;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
