<script lang="ts">
  import { TrendingDown, TrendingUp } from '@lucide/icons';
  import type { RatingChange } from '../backend/bindings';
  import Icon from '../design/Icon.svelte';
  import { formatChange } from '../i18n/format';
  import { t } from '../i18n/language.svelte';

  let { before, after }: RatingChange = $props();
</script>

<p class="note">
  {t.game.rating(after)}
  {#if after !== before}
    <b class={{ up: after > before }}>
      <Icon icon={after > before ? TrendingUp : TrendingDown} />{formatChange(after - before)}
    </b>
  {/if}
</p>

<style>
  p,
  b {
    --icon: 1.15em;
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-1);
    align-items: center;
  }

  .up {
    color: var(--good);
  }
</style>
