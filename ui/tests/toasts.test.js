import { afterEach, expect, test, vi } from 'vitest';
import { closeToast, toast, toasts } from '../src/feedback/toast-queue.svelte';

const texts = () => toasts.all.map(({ text }) => text);
const action = (label) => ({ label, run() {} });

vi.useFakeTimers();
afterEach(() => toasts.all.forEach(closeToast));

test('a note gives way to the next, which gets its own time', () => {
  toast('One');
  vi.advanceTimersByTime(4000);
  toast('Two');
  vi.advanceTimersByTime(4000);
  expect(texts()).toEqual(['Two']);
  vi.runAllTimers();
  expect(texts()).toEqual([]);
});

test('an offer outlasts notes, time and other offers', () => {
  toast('Game deleted.', action('Undo'));
  toast('Link copied.');
  toast('Send your move.', action('Copy link'));
  vi.runAllTimers();
  expect(texts()).toEqual(['Game deleted.', 'Send your move.']);
  toast('2 games deleted.', action('Undo'));
  expect(texts()).toEqual(['Send your move.', '2 games deleted.']);
});
