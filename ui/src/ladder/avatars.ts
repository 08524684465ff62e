// The pictures that people choose from. Saves hold their numbers, so the order never changes.

import { t } from '../i18n/language.svelte';

const AVATARS = [
  'sun',
  'moon',
  'cloud',
  'strawberry',
  'cactus',
  'mushroom',
  'flower',
  'ghost',
] as const;

export const AVATAR_NUMBERS = [...AVATARS.keys()];

/** Numbers count from 0, and go round. */
export function avatarSubject(number: number): (typeof AVATARS)[number] {
  return AVATARS[number % AVATARS.length] ?? AVATARS[0];
}

export function avatarName(number: number): string {
  return t.ladder.avatars[avatarSubject(number)];
}
