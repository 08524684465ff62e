<!-- One choice out of many, in the system's own list. -->
<script lang="ts" generics="T">
  import { ChevronDown } from '@lucide/icons';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    options: readonly T[];
    value: T;
    text: (option: T) => string;
    onchange: (option: T) => unknown;
  }

  let { label, hideLabel, options, value, text, onchange }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  <div class="field">
    <select {id} bind:value={() => value, (option) => void onchange(option)}>
      {#each options as option (option)}<option value={option}>{text(option)}</option>{/each}
    </select>
    <Icon icon={ChevronDown} />
  </div>
</div>

<style>
  label {
    display: block;
    margin-bottom: var(--space-1);
    font-weight: 600;
  }

  .field {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: end;
    min-height: max(var(--target) + var(--space-1), 2rem);
    padding-right: var(--space-3);
  }

  select {
    position: absolute;
    inset: 0;
    width: 100%;
    padding-inline: var(--space-3) var(--target);
    border: 1px solid var(--outline);
    border-radius: var(--radius-m);
    background: var(--surface);
    text-overflow: ellipsis;
    appearance: none;
  }

  .field :global(svg) {
    position: relative;
    pointer-events: none;
  }
</style>
