<!-- The next step in a game with a friend elsewhere, whenever that is not a move. -->
<script lang="ts">
  import { Check, ClipboardPaste, Keyboard, Send, Undo2, X } from '@lucide/icons';
  import { onMount } from 'svelte';
  import { act } from '../backend/app.svelte';
  import type { FriendView, GameView } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
  import { recoverFocus } from '../navigation/navigation.svelte';
  import { pasteReply, sendTurn } from './exchange';

  interface Props {
    game: GameView;
    /** Null for the moment in which another game replaces this one. */
    friend: FriendView | null;
    onenter: () => void;
  }

  let { game, friend, onenter }: Props = $props();

  // The same two buttons throughout, so that the keyboard's focus stays where it is.
  const [aside, main] = $derived.by(() => {
    const words = t.people.friend;
    if (friend?.proposal) {
      const confirm = (): unknown => act('friend', { type: 'confirm', revision: game.revision });
      return [
        { icon: X, label: words.wrong, onclick: () => act('friend', { type: 'discard' }) },
        { icon: Check, label: words.right, onclick: confirm },
      ];
    }
    if (friend?.mustSend) {
      const undo = (): unknown => act('game', { type: 'undo' });
      return [
        { icon: Undo2, label: t.game.undo, disabled: !game.canUndo, onclick: undo },
        { icon: Send, label: words.send, onclick: sendTurn },
      ];
    }
    return [
      { icon: Keyboard, label: words.enterShort, title: words.enter, onclick: onenter },
      { icon: ClipboardPaste, label: words.paste, onclick: pasteReply },
    ];
  });

  onMount(() => () => void recoverFocus());
</script>

<Button kind="tool" {...aside} />
<div><Button kind="primary" {...main} /></div>

<style>
  div {
    display: grid;
    flex: 2.8 1 0;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    font-size: min(var(--text-m), 4.5 * var(--unit));
  }
</style>
