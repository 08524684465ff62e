import { setLanguage } from '../../src/i18n/language.svelte';

await setLanguage('en');
