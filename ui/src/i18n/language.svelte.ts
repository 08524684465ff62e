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

/** The messages in the current language. It is filled before the first screen is drawn. */
export const t = $state({} as Messages);

/** The current language, with the system's region where the two agree. */
export const locale = $state({ tag: 'en' });

let wanted: string | undefined;

export async function setLanguage(language: Language): Promise<void> {
  const isOffered = (code: string): boolean =>
    language === 'system' ? code in CATALOGUES : code === language;
  const systemTag = navigator.languages.filter(isWellFormed).find((tag) => isOffered(codeOf(tag)));
  const tag = systemTag ?? (language === 'system' ? 'en' : language);
  if (tag === wanted) return;
  wanted = tag;
  const catalogue = await CATALOGUES[codeOf(tag) as Code]();
  if (tag !== wanted) return;
  Object.assign(t, catalogue.default);
  document.documentElement.lang = locale.tag = tag;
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
