<script lang="ts">
  let { id, ondone }: { id: string; ondone: () => void } = $props();
</script>

<button hidden onclick={ondone}>{id}</button>
