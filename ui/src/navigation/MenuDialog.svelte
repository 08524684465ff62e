<script lang="ts">
  import {
    ChartLine,
    GraduationCap,
    Info,
    Keyboard,
    LayoutGrid,
    Plus,
    Puzzle,
    Settings,
  } from '@lucide/icons';
  import { tick } from 'svelte';
  import Button from '../design/Button.svelte';
  import Dialog from '../design/Dialog.svelte';
  import { t } from '../i18n/language.svelte';
  import { go } from './destinations';
  import { keyList } from './keys.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const entries = $derived([
    { icon: Plus, label: t.game.newGame, open: go.newGame },
    { icon: LayoutGrid, label: t.common.menu.library, open: go.library },
    { icon: Puzzle, label: t.common.menu.puzzles, open: go.puzzles },
    { icon: GraduationCap, label: t.common.menu.learn, open: go.learn },
    { icon: ChartLine, label: t.common.menu.statistics, open: go.statistics },
    { icon: Settings, label: t.common.menu.settings, open: go.settings },
    { icon: Keyboard, label: t.common.menu.keys, open: () => (keyList.isOpen = true) },
    { icon: Info, label: t.common.menu.about, open: go.about },
  ]);

  async function choose(open: () => unknown): Promise<void> {
    onclose();
    await tick();
    open();
  }
</script>

<Dialog title="Ninefold" {onclose}>
  <nav>
    {#each entries as { icon, label, open } (label)}
      <Button kind="row" {icon} {label} onclick={() => choose(open)} />
    {/each}
  </nav>
</Dialog>

<style>
  nav {
    display: grid;
  }
</style>
