<!-- One choice out of a few, as real radio buttons. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    note?: string;
    options: readonly T[];
    value: T;
    text: (option: T) => string;
    /** Drawn before an option's text. */
    picture?: Snippet<[T]>;
    onchange: (option: T) => unknown;
  }

  let { label, hideLabel, note, options, value, text, picture, onchange }: Props = $props();
  const group = $props.id();
</script>

<fieldset>
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div class="track">
    {#each options as option (option)}
      <label class={{ chosen: option === value }}>
        <input
          class="covering-input"
          type="radio"
          name={group}
          checked={option === value}
          onchange={() => onchange(option)}
        />
        {@render picture?.(option)}
        <span>{text(option)}</span>
      </label>
    {/each}
  </div>
  {#if note}<p class="note">{note}</p>{/if}
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-2);
    font-weight: 600;
  }

  .track {
    display: flex;
    flex-wrap: wrap;
    padding: calc(var(--space-1) / 2);
    border-radius: var(--radius-m);
    background: var(--well);
  }

  label {
    position: relative;
    display: flex;
    flex: 1 1 0;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    min-width: fit-content;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border-radius: calc(var(--radius-m) - var(--space-1) / 2);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
    text-align: center;
    transition: background-color var(--quick);
  }

  span {
    min-width: calc(var(--target) - 2 * var(--space-2));
  }

  .chosen {
    background: var(--tile);
    box-shadow: inset 0 0 0 1.5px var(--accent);
    color: var(--ink);
  }

  .note {
    margin-top: var(--space-2);
  }
</style>
