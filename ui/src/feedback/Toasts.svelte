<!-- Messages that float above every screen: the state of the saves, and passing notes. -->
<script lang="ts">
  import { TriangleAlert, X } from '@lucide/icons';
  import { act, app } from '../backend/app.svelte';
  import Button from '../design/Button.svelte';
  import Icon from '../design/Icon.svelte';
  import { t } from '../i18n/language.svelte';
  import { closeToast, toasts, type Toast } from './toast-queue.svelte';

  function take(action: NonNullable<Toast['action']>): void {
    closeToast();
    action.run();
  }
</script>

<aside aria-label={t.common.messages} aria-live="polite">
  <div class="floating">
    {#if app.view.unsaved}
      <p class="unsaved"><Icon icon={TriangleAlert} />{t.common.unsaved}</p>
    {/if}
    {#each app.view.notices as notice, index (notice.code)}
      <div class="toast">
        <p>{t.common.notices[notice.code]}</p>
        <Button
          kind="icon"
          icon={X}
          label={t.common.close}
          onclick={() => act('dismissNotice', index)}
        />
      </div>
    {/each}
    {#if toasts.current}
      {const { text, action } = $derived(toasts.current)}
      <div class="toast">
        <p>{text}</p>
        {#if action}<Button label={action.label} onclick={() => take(action)} />{/if}
        <Button kind="icon" icon={X} label={t.common.close} onclick={closeToast} />
      </div>
    {/if}
  </div>
</aside>

<style>
  .unsaved {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    max-width: calc(84 * var(--unit));
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-m);
    background: var(--warn);
    color: var(--paper);
    font-size: min(var(--text-xs), 4 * var(--unit));
    font-weight: 600;
    line-height: 1.15;
  }

  .floating {
    position: fixed;
    inset: calc(var(--safe-top) + var(--target) + var(--space-1)) var(--space-2) auto;
    z-index: 10;
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    pointer-events: none;
  }

  .toast {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    max-width: min(30rem, 100%);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
    border: 1px solid var(--outline);
    border-radius: var(--radius-m);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: var(--text-s);
    pointer-events: auto;
  }

  .toast p {
    flex-shrink: 1000;
    min-width: 0;
    padding: var(--space-1) var(--space-2) var(--space-1) 0;
  }

  @media (min-aspect-ratio: 11/10) {
    .floating {
      inset: auto var(--space-4) calc(var(--safe-bottom) + 20 * var(--unit));
      justify-items: end;
    }
  }
</style>
