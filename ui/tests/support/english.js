import { loadScreenMessages, setLanguage } from '../../src/i18n/language.svelte';

await setLanguage('en');
await loadScreenMessages();
