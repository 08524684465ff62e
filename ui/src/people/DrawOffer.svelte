<!-- A draw that has been offered to someone at this device. -->
<script lang="ts">
  import { act } from '../backend/app.svelte';
  import type { GameView, Player } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
  import { nameAt } from './seats';

  let { game, by }: { game: GameView; by: Player } = $props();
</script>

<div class="row">
  <b role="status">{t.people.draw.offers(nameAt(game, by))}</b>
  <Button label={t.people.draw.decline} onclick={() => act('game', { type: 'declineDraw' })} />
  <Button
    kind="primary"
    label={t.people.draw.accept}
    onclick={() => act('game', { type: 'agreeDraw' })}
  />
</div>

<style>
  div {
    flex: none;
    justify-content: end;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--tile);
    box-shadow: inset 0 0 0 1.5px var(--fold);
    font-size: var(--text-s);
  }

  b {
    flex: 1 1 5em;
    min-width: 0;
    font-weight: 650;
    line-height: 1.2;
  }
</style>
