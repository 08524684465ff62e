<!-- What belongs to no screen: the keys for import and export, and word of games that arrive. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { act, app, gameInFront } from '../backend/app.svelte';
  import type { Arrival } from '../backend/bindings';
  import { closeToast, toast, type Toast } from '../feedback/toast-queue.svelte';
  import { t } from '../i18n/language.svelte';
  import { go } from '../navigation/destinations';
  import { bindKeys } from '../navigation/keys.svelte';
  import { backToPlay } from '../navigation/navigation.svelte';
  import { copyGame, openGames, pasteGames, saveGames, undoImport } from './exchange';
  import { naming } from './games.svelte';

  const number = $derived(app.view.library.arrival?.[0]);
  const arrival = $derived(app.view.library.arrival?.[1]);
  const isTransferring = $derived(!!app.view.library.transfer);
  const hasDialog = $derived(
    isTransferring ||
      app.view.library.offersSettings ||
      arrival?.type === 'question' ||
      arrival?.type === 'refused',
  );
  let isHidden = $state(false);
  let undoOffer: Toast | undefined;

  bindKeys({
    'mod+o': openGames,
    'mod+v': pasteGames,
    'mod+s': () => withGameInFront((id) => saveGames({ type: 'game', id })),
    'mod+c': () => withGameInFront((id) => copyGame(id, 'record')),
  });

  $effect(() => {
    if (number !== undefined) untrack(() => arrival && welcome(arrival));
  });

  $effect(() => {
    if (isTransferring) closeToast(undoOffer);
    else isHidden = false;
  });

  async function withGameInFront(use: (id: string) => unknown): Promise<void> {
    const id = await gameInFront();
    if (id) use(id);
  }

  function welcome(news: Arrival): void {
    if (news.type === 'game') {
      backToPlay();
      toast(t.library.arrived[news.merged]);
    } else if (news.type === 'study') {
      void go.replay(news.id);
      toast(t.library.arrived[news.merged]);
    } else if (news.type === 'games') {
      // Whoever went back to their game stays in it.
      if (!isHidden) void go.library();
      const words = t.library.imports;
      const text = [
        words.added(news.added),
        news.continued > 0 && words.continued(news.continued),
        news.known > 0 && words.known(news.known),
      ].filter(Boolean);
      const undo = { label: words.undo, run: undoImport };
      undoOffer = toast(text.join(' '), app.view.library.canUndoImport ? undo : undefined);
    } else if (news.type === 'undone') {
      const words = t.library.imports;
      toast(news.kept > 0 ? `${words.undone} ${words.kept(news.kept)}` : words.undone);
    } else {
      return;
    }
    acknowledge();
  }

  function acknowledge(): void {
    if (number !== undefined) void act('library', { type: 'acknowledge', arrival: number });
  }
</script>

{#if hasDialog}
  {#await import('./ImportDialogs.svelte') then { default: ImportDialogs }}
    <ImportDialogs bind:isHidden onseen={acknowledge} />
  {/await}
{/if}
{#if naming.entry}
  {#await import('./NamesDialog.svelte') then { default: NamesDialog }}
    {#if naming.entry}
      <NamesDialog entry={naming.entry} onclose={() => (naming.entry = undefined)} />
    {/if}
  {/await}
{/if}
