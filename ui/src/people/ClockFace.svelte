<script lang="ts">
  import { Hourglass } from '@lucide/icons';
  import Icon from '../design/Icon.svelte';
  import { t } from '../i18n/language.svelte';
  import type { Reading } from './clocks.svelte';
  import { clockText } from './time';

  let { reading }: { reading: Reading } = $props();
</script>

<span
  class={{ running: reading.isRunning, low: reading.isLow }}
  role="timer"
  title={t.people.clock.left}
>
  {#if reading.isLow}<Icon icon={Hourglass} />{/if}
  {clockText(reading.left)}
</span>

<style>
  span {
    --icon: 0.9em;
    display: flex;
    flex: none;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    min-width: 3.6em;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-s);
    background: var(--well);
    color: var(--muted);
    font-size: 1.1em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 1.3;
  }

  .low {
    color: var(--bad);
  }

  .running {
    background: var(--accent);
    color: var(--on-accent);
  }

  .running.low {
    background: var(--bad);
    color: var(--surface);
  }
</style>
