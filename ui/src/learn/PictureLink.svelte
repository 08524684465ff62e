<!-- A card that opens something, with a board for a picture. -->
<script lang="ts">
  import { ChevronRight, CircleCheck } from '@lucide/icons';
  import type { Scene } from '../backend/bindings';
  import BoardPicture from '../board/BoardPicture.svelte';
  import Icon from '../design/Icon.svelte';
  import { t } from '../i18n/language.svelte';
  import SceneGuides from './SceneGuides.svelte';

  interface Props {
    scene: Scene;
    title: string;
    summary: string;
    isDone?: boolean;
    /** Makes it the screen's main card, with these words as its call to action. */
    call?: string;
    onclick: () => unknown;
  }

  let { scene, title, summary, isDone = false, call, onclick }: Props = $props();
</script>

<button type="button" class={['card', { featured: call }]} {onclick}>
  <span class="thumbnail">
    <BoardPicture board={scene.board} lit={!!call}>
      {#if call}<SceneGuides {scene} />{/if}
    </BoardPicture>
  </span>
  <span class="text">
    <b>{title}</b>
    <span class="note">{summary}</span>
    {#if call}<span class="call">{call}</span>{/if}
  </span>
  {#if isDone}
    <span class="sign done" role="img" aria-label={t.learn.finished}>
      <Icon icon={CircleCheck} />
    </span>
  {:else if !call}
    <span class="sign"><Icon icon={ChevronRight} /></span>
  {/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    /* Large text moves under the picture. */
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
    width: 100%;
    height: 100%;
    padding: var(--space-2) calc(var(--icon) + var(--space-3)) var(--space-2) var(--space-2);
    background: var(--surface);
    color: var(--muted);
    text-align: start;
    transition: box-shadow var(--quick);
  }

  .thumbnail {
    flex: none;
    width: calc(18 * var(--unit));
    padding: var(--space-1);
    border-radius: var(--radius-m);
    background: var(--well);
  }

  .text {
    display: grid;
    flex: 1 1 8rem;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(var(--space-1) / 2);
    min-width: 0;
    line-height: 1.25;
  }

  b {
    color: var(--ink);
    font: 600 1.0625rem / 1.2 var(--font-title);
  }

  .sign {
    position: absolute;
    top: calc(50% - var(--icon) / 2);
    right: var(--space-2);
    display: flex;
  }

  .done {
    color: var(--good);
  }

  .featured {
    gap: clamp(var(--space-3), 4vw, var(--space-6));
    padding: clamp(var(--space-2), 2.5vw, var(--space-4));
    box-shadow:
      0 0 0 1.5px var(--fold),
      var(--shadow);
  }

  .featured .thumbnail {
    width: min(38%, 46 * var(--unit));
    padding: clamp(var(--space-1), 1.5vw, var(--space-3));
  }

  .featured .text {
    gap: var(--space-2);
  }

  .featured b {
    font-size: clamp(1.125rem, 0.6rem + 2.8vw, 2rem);
  }

  .featured .sign {
    top: auto;
    right: var(--space-3);
    bottom: var(--space-3);
  }

  .call {
    justify-self: start;
    max-width: 100%;
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius-m);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }

  @media (hover: hover) {
    button:hover {
      box-shadow: 0 0 0 2px var(--accent);
    }
  }
</style>
