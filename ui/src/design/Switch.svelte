<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    checked: boolean;
    onchange: (checked: boolean) => unknown;
  }

  let { label, note, checked, onchange }: Props = $props();
  const id = $props.id();
</script>

<label>
  <input
    class="covering-input"
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-label"
    aria-describedby={note ? `${id}-note` : undefined}
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  <span class="words">
    <b id="{id}-label">{label}</b>
    {#if note}<span id="{id}-note" class="note">{note}</span>{/if}
  </span>
  <span class={['track', { checked }]}></span>
</label>

<style>
  label {
    position: relative;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    min-height: var(--target);
    border-radius: var(--radius-s);
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  b {
    font-weight: 600;
  }

  .track {
    flex: none;
    width: var(--target);
    padding: var(--space-1);
    border-radius: var(--radius-l);
    background: var(--well);
    box-shadow: inset 0 0 0 1.5px var(--outline);
    transition: background-color var(--quick);
  }

  .track::after {
    content: '';
    display: block;
    width: calc(4.5 * var(--unit));
    height: calc(4.5 * var(--unit));
    border-radius: 50%;
    background: var(--outline);
    transition: transform var(--quick);
  }

  .checked {
    background: var(--accent);
    box-shadow: none;
  }

  .checked::after {
    background: var(--on-accent);
    transform: translateX(100%);
  }
</style>
