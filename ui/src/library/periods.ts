// The stretches of local time that the chart has a bar for.

import { locale } from '../i18n/language.svelte';

export const SPANS = ['days', 'weeks', 'months'] as const;
export type Span = (typeof SPANS)[number];

const BARS = 12;

/** When each begins, the earliest first. The last one holds today. */
export function periodStarts(span: Span): number[] {
  const now = new Date();
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  const monday = day - ((now.getDay() + 6) % 7);
  return Array.from({ length: BARS }, (_, index) => {
    const back = BARS - 1 - index;
    if (span === 'months') return new Date(year, month - back, 1).getTime();
    return new Date(year, month, span === 'weeks' ? monday - 7 * back : day - back).getTime();
  });
}

export function periodName(span: Span, start: number): string {
  const rest = span === 'months' ? { year: 'numeric' as const } : { day: 'numeric' as const };
  return new Intl.DateTimeFormat(locale.tag, { month: 'short', ...rest }).format(start);
}
