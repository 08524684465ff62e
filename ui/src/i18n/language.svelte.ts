import type { Language } from '../backend/bindings';
import type { Messages as FirstMessages } from './en';
import type screenMessages from './en/screens';

type Code = Exclude<Language, 'system'>;
type Messages = FirstMessages & typeof screenMessages;

const CATALOGUES: Record<Code, () => Promise<{ default: FirstMessages }>> = {
  en: () => import('./en'),
  es: () => import('./es'),
  fr: () => import('./fr'),
  de: () => import('./de'),
  pt: () => import('./pt'),
};

const SCREEN_CATALOGUES: Record<Code, () => Promise<{ default: typeof screenMessages }>> = {
  en: () => import('./en/screens'),
  es: () => import('./es/screens'),
  fr: () => import('./fr/screens'),
  de: () => import('./de/screens'),
  pt: () => import('./pt/screens'),
};

let messages = $state.raw({} as Messages);

/** The messages in the current language. It is filled before the first screen is drawn. */
export const t = new Proxy({} as Messages, { get: (_, part: keyof Messages) => messages[part] });

/** The current language, with the system's region where the two agree. */
export const locale = $state({ tag: 'en' });

let wanted: { tag: string; withScreens: boolean } | undefined;
let loading = Promise.resolve();

export function setLanguage(language: Language): Promise<void> {
  return want(tagOf(language), wanted?.withScreens ?? false);
}

/** Adds the messages that the board can do without. Every other screen waits for them. */
export function loadScreenMessages(): Promise<void> {
  return want(wanted?.tag ?? tagOf('system'), true);
}

function want(tag: string, withScreens: boolean): Promise<void> {
  if (tag === wanted?.tag && withScreens === wanted.withScreens) return loading;
  const wish = (wanted = { tag, withScreens });
  const screens = withScreens ? SCREEN_CATALOGUES[codeOf(tag) as Code]() : undefined;
  return (loading = Promise.all([catalogueOf(tag), screens]).then(([first, rest]) => {
    if (wish !== wanted) return loading;
    messages = { ...first.default, ...rest?.default } as Messages;
    document.documentElement.lang = locale.tag = tag;
  }));
}

/** Starts to load the likeliest catalogue while the preferences are still on their way. */
export function preloadSystemLanguage(): Promise<unknown> {
  return catalogueOf(tagOf('system'));
}

function tagOf(language: Language): string {
  const isOffered = (code: string): boolean =>
    language === 'system' ? code in CATALOGUES : code === language;
  const systemTag = navigator.languages.filter(isWellFormed).find((tag) => isOffered(codeOf(tag)));
  return systemTag ?? (language === 'system' ? 'en' : language);
}

function catalogueOf(tag: string): Promise<{ default: FirstMessages }> {
  return CATALOGUES[codeOf(tag) as Code]();
}

function codeOf(tag: string): string {
  return tag.toLowerCase().split('-')[0] ?? '';
}

// WebKitGTK passes the C locale on as it is, and Intl throws on it.
function isWellFormed(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}
