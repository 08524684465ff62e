import type { Language } from '../backend/bindings';
import type { Messages } from './en';

type Code = Exclude<Language, 'system'>;

const CATALOGUES: Record<Code, () => Promise<{ default: Messages }>> = {
  en: () => import('./en'),
  es: () => import('./es'),
  fr: () => import('./fr'),
  de: () => import('./de'),
  pt: () => import('./pt'),
};

let messages = $state.raw({} as Messages);

/** The messages in the current language. It is filled before the first screen is drawn. */
export const t = new Proxy({} as Messages, { get: (_, part: keyof Messages) => messages[part] });

/** The current language, with the system's region where the two agree. */
export const locale = $state({ tag: 'en' });

let wanted: string | undefined;

export async function setLanguage(language: Language): Promise<void> {
  const tag = tagOf(language);
  if (tag === wanted) return;
  wanted = tag;
  const catalogue = await catalogueOf(tag);
  if (tag !== wanted) return;
  messages = catalogue.default;
  document.documentElement.lang = locale.tag = tag;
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

function catalogueOf(tag: string): Promise<{ default: Messages }> {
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
