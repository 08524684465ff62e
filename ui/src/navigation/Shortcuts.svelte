<!-- The keys that work on every screen, and the list of all keys. -->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import { t } from '../i18n/language.svelte';
  import { go } from './destinations';
  import { bindKeys, keyList } from './keys.svelte';
  import { back } from './navigation.svelte';

  bindKeys({
    '?': () => (keyList.isOpen = true),
    'mod+n': go.newGame,
    'mod+l': go.library,
    'mod+,': go.settings,
    'alt+ArrowLeft': back,
    // Windows' webview would reload, search or print the page.
    ...Object.fromEntries(['F5', 'mod+r', 'mod+f', 'mod+p'].map((key) => [key, () => undefined])),
  });

  const mod = $derived(navigator.userAgent.includes('Mac') ? '⌘' : t.common.keyNames.control);
  const rows = $derived([
    [['←', '↑', '↓', '→'], t.common.keys.move],
    [[t.common.keyNames.enter, t.common.keyNames.space], t.common.keys.play],
    [['1 – 9'], t.common.keys.digits],
    [['X', 'O'], t.common.keys.mark],
    [['P'], t.common.keys.position],
    [['H'], t.common.keys.hint],
    [['R'], t.common.keys.rules],
    [[`${mod} Z`], t.game.undo],
    [[`${mod} Y`], t.game.redo],
    [[`${mod} N`], t.game.newGame],
    [[`${mod} L`], t.common.menu.library],
    [[`${mod} O`, `${mod} V`], t.common.keys.import],
    [[`${mod} S`, `${mod} C`], t.common.keys.export],
    [[`${mod} ,`], t.common.menu.settings],
    [[',', '.'], t.common.keys.step],
    [['Esc'], t.common.back],
  ] as const);

  function leaveOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    back();
  }
</script>

<svelte:window onkeydown={leaveOnEscape} />

{#if keyList.isOpen}
  <Dialog title={t.common.menu.keys} onclose={() => (keyList.isOpen = false)}>
    <dl>
      {#each rows as [keys, meaning] (meaning)}
        <div>
          <dt>{meaning}</dt>
          <dd>
            {#each keys as key (key)}<kbd>{key}</kbd>{/each}
          </dd>
        </div>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    justify-content: space-between;
    padding-block: var(--space-1);
    font-size: var(--text-s);
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  kbd {
    padding-inline: var(--space-2);
    border-radius: var(--space-1);
    background: var(--well);
    font: inherit;
    font-weight: 600;
  }
</style>
