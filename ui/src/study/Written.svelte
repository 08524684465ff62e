<!-- Notation that can be selected and copied. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<code translate="no">{text}</code>

<style>
  code {
    display: block;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--well);
    color: var(--ink);
    font-family: ui-monospace, Menlo, Consolas, monospace;
    font-size: var(--text-s);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
