<!-- The one obvious next step in a bar of actions. Its size does not follow its label. -->
<script lang="ts">
  import Button from '../design/Button.svelte';

  interface Props {
    label: string;
    onclick: () => unknown;
    disabled?: boolean;
    takesFocus?: boolean;
  }

  let { takesFocus = false, ...button }: Props = $props();
</script>

<div {@attach (node) => void (takesFocus && node.querySelector('button')?.focus())}>
  <Button kind="primary" {...button} />
</div>

<style>
  div {
    display: grid;
    flex: 2 1 0;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    font-size: min(var(--text-m), 4 * var(--unit));
  }
</style>
