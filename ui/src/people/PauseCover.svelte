<!-- Hides the position while the clocks stand, so that nobody thinks for free. -->
<script lang="ts">
  import { Play } from '@lucide/icons';
  import { act } from '../backend/app.svelte';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
</script>

<div class="stack">
  <strong>{t.people.clock.stopped}</strong>
  <Button
    kind="primary"
    icon={Play}
    label={t.game.resume}
    onclick={() => act('game', { type: 'pause', paused: false })}
  />
</div>

<style>
  div {
    justify-items: center;
    padding: var(--space-4);
    text-align: center;
  }

  strong {
    font: 600 var(--text-l) / 1.2 var(--font-title);
  }
</style>
