<script lang="ts">
  import { GraduationCap, X } from '@lucide/icons';
  import { prefer } from '../backend/app.svelte';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
  import { go } from '../navigation/destinations';

  async function accept(): Promise<void> {
    await go.tutorial();
    await prefer({ offerTutorial: false });
  }
</script>

<div>
  <Button kind="row" icon={GraduationCap} label={t.game.tutorialOffer} onclick={accept} />
  <Button
    kind="icon"
    icon={X}
    label={t.game.noThanks}
    onclick={() => prefer({ offerTutorial: false })}
  />
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    border-radius: var(--radius-m);
    background: var(--tile);
    box-shadow: inset 0 0 0 1.5px var(--fold);
    font-size: var(--text-s);
  }
</style>
