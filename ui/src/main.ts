import './design/tokens.css';
import './design/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { app, connect } from './backend/app.svelte';
import { reveal } from './backend/ipc';
import { setLanguage } from './i18n/language.svelte';

async function start(): Promise<void> {
  try {
    await connect();
    await setLanguage(app.preferences.language);
    mount(App, { target: document.body });
  } catch (error) {
    document.body.textContent = `Ninefold could not start: ${String(error)}`;
  }
  await reveal();
}

void start();
