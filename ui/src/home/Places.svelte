<!-- The way to every other screen. -->
<script lang="ts">
  import {
    ChartLine,
    GraduationCap,
    LayoutGrid,
    Microscope,
    Plus,
    Puzzle,
    Settings,
  } from '@lucide/icons';
  import Button from '../design/Button.svelte';
  import Icon from '../design/Icon.svelte';
  import { t } from '../i18n/language.svelte';
  import { go } from '../navigation/destinations';
  import { hasKeyboard, keyList } from '../navigation/keys.svelte';

  const places = $derived([
    { icon: Plus, label: t.game.newGame, open: go.newGame },
    { icon: Puzzle, label: t.common.menu.puzzles, open: go.puzzles },
    { icon: GraduationCap, label: t.common.menu.learn, open: go.learn },
    { icon: LayoutGrid, label: t.common.menu.library, open: go.library },
    { icon: ChartLine, label: t.common.menu.statistics, open: go.statistics },
    { icon: Microscope, label: t.analysis.title, open: go.analysis },
  ]);
</script>

<nav class="stack">
  <div class="tiles">
    {#each places as { icon, label, open } (label)}
      <button type="button" onclick={() => open()}><Icon {icon} />{label}</button>
    {/each}
  </div>
  <div class="row note">
    <Button kind="quiet" icon={Settings} label={t.common.menu.settings} onclick={go.settings} />
    {#if hasKeyboard()}
      <Button kind="quiet" label={t.common.menu.keys} onclick={() => (keyList.isOpen = true)} />
    {/if}
    <Button kind="quiet" label={t.common.menu.about} onclick={go.about} />
  </div>
</nav>

<style>
  nav {
    gap: var(--space-1);
  }

  .tiles {
    display: grid;
    /* Three across, or fewer where large text needs the room. */
    grid-template-columns: repeat(auto-fit, minmax(min(max(5.6rem, 26%), 100%), 1fr));
    gap: var(--space-2);
  }

  button {
    display: grid;
    gap: var(--space-1);
    place-content: center;
    justify-items: center;
    min-height: calc(17 * var(--unit));
    padding: var(--space-2) 0;
    border-radius: var(--radius-m);
    background: var(--well);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.15;
    transition: box-shadow var(--quick);
  }

  .row {
    justify-content: center;
  }

  @media (min-width: 760px) {
    .tiles {
      grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    }

    button {
      min-height: calc(22 * var(--unit));
    }
  }

  @media (hover: hover) {
    button:hover {
      box-shadow: 0 0 0 2px var(--accent);
    }
  }
</style>
