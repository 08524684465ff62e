<!-- What belongs to no screen: the keys for import and export, and word of games that arrive. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { act, app } from '../backend/app.svelte';
  import type { Arrival } from '../backend/bindings';
  import { closeToast, toast } from '../feedback/toast-queue.svelte';
  import { t } from '../i18n/language.svelte';
  import { go } from '../navigation/destinations';
  import { bindKeys } from '../navigation/keys.svelte';
  import { backToPlay, navigation } from '../navigation/navigation.svelte';
  import ArrivalDialog from './ArrivalDialog.svelte';
  import { copyGame, openGames, pasteGames, saveGames } from './exchange';
  import { naming } from './games.svelte';
  import NamesDialog from './NamesDialog.svelte';

  const number = $derived(app.view.library.arrival?.[0]);
  const arrival = $derived(app.view.library.arrival?.[1]);
  const moveToSend = $derived(app.view.library.hasMoveToSend && app.view.game.revision);
  const shown = $derived(app.view.front.game);
  const isOnBoard = $derived(!navigation.screen);

  bindKeys({
    'mod+o': openGames,
    'mod+v': pasteGames,
    'mod+s': () => shown && saveGames({ type: 'game', id: shown }),
    'mod+c': () => shown && copyGame(shown, 'record'),
  });

  $effect(() => {
    if (moveToSend === false || !isOnBoard) return;
    return untrack(offerToSend);
  });

  $effect(() => {
    if (number !== undefined) untrack(() => arrival && welcome(arrival));
  });

  function offerToSend(): () => void {
    const { id } = app.view.game;
    const offer = toast(t.library.sendMove, {
      label: t.library.copyLink,
      run: () => copyGame(id, 'link'),
    });
    return () => closeToast(offer);
  }

  function welcome(news: Arrival): void {
    if (news.type === 'game') {
      backToPlay();
      toast(t.library.arrived[news.merged]);
    } else if (news.type === 'games') {
      void go.library();
      const words = t.library.imported;
      const sentences = [
        words.added(news.added),
        news.continued > 0 && words.continued(news.continued),
        news.known > 0 && words.known(news.known),
        news.withPreferences && words.preferences,
      ];
      toast(sentences.filter(Boolean).join(' '));
    } else {
      return;
    }
    acknowledge();
  }

  function acknowledge(): void {
    if (number !== undefined) void act('library', { type: 'acknowledge', arrival: number });
  }
</script>

{#if arrival && arrival.type !== 'game' && arrival.type !== 'games'}
  <ArrivalDialog {arrival} onclose={acknowledge} />
{/if}
{#if naming.entry}
  <NamesDialog entry={naming.entry} onclose={() => (naming.entry = undefined)} />
{/if}
