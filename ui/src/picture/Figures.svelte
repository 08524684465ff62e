<!-- The drawings of a picture, off the screen: the board, then each side's mark. -->
<script lang="ts">
  import type { BoardView } from '../backend/bindings';
  import BoardPicture from '../board/BoardPicture.svelte';
  import MarkIcon from '../board/MarkIcon.svelte';

  let { board }: { board: BoardView } = $props();
  const isWild = $derived(board.variant.options.includes('wild'));
</script>

<div>
  <BoardPicture {board} lit />
  {#each ['X', 'O'] as const as mark (mark)}
    <MarkIcon mark={isWild ? null : mark} variant={board.variant} />
  {/each}
</div>

<style>
  div {
    position: fixed;
    right: 200vw;
    width: 500px;
  }
</style>
