<script lang="ts">
  import type { Illustration, VariantView } from '../backend/bindings';
  import BoardPicture from '../board/BoardPicture.svelte';
  import { ruleOf } from './rulebook';
  import SceneGuides from './SceneGuides.svelte';

  let { illustrations, variant }: { illustrations: Illustration[]; variant: VariantView } =
    $props();
</script>

<ol class={{ even: illustrations.length === 4 }}>
  {#each illustrations as { topic, scene } (topic)}
    {const [title, text] = $derived(ruleOf(topic, variant))}
    <li class="card">
      <div class={['figure', { large: variant.family === 'ultimate' }]}>
        <BoardPicture board={scene.board} lit={scene.arrow !== null || variant.gravity}>
          <SceneGuides {scene} />
        </BoardPicture>
      </div>
      <div class="rule">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-3);
  }

  .even {
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
  }

  li {
    padding: var(--space-2);
  }

  .figure {
    --side: calc(42 * var(--unit));
    padding: var(--space-3) max(var(--space-3), (100% - var(--side)) / 2);
    border-radius: var(--radius-m);
    background: var(--well);
  }

  .large {
    --side: calc(52 * var(--unit));
  }

  .rule {
    padding: var(--space-3) var(--space-2) var(--space-2);
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: 1.125rem;
  }

  p {
    font-size: 0.9375rem;
  }
</style>
