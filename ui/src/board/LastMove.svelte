<!-- The last move lies on a slip of paper with a folded corner, like the tile in the icon. -->
<script lang="ts">
  import { centreOf, type Box } from './geometry';

  let { box }: { box: Box } = $props();
  const { x, y } = $derived(centreOf(box));
</script>

<g transform="translate({x} {y}) scale({Math.min(box.width, box.height) / 100})">
  <path
    class="slip"
    d="M-31-41h62a10 10 0 0 1 10 10v54L23 41h-54a10 10 0 0 1-10-10v-62a10 10 0 0 1 10-10"
  />
  <path class="fold" d="M41 23 23 41V29a6 6 0 0 1 6-6z" />
</g>

<style>
  g {
    fill: var(--fold);
  }

  .slip {
    fill-opacity: 0.2;
    stroke: var(--fold);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  .fold {
    fill: var(--warn);
  }
</style>
