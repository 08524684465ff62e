import './design/tokens.css';
import './design/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { app, connect } from './backend/app.svelte';
import { reveal } from './backend/ipc';
import { setLanguage } from './i18n/language.svelte';

async function start(): Promise<void> {
  try {
    const fonts = ['1em Figtree', '600 1em Fraunces'].map((font) => document.fonts.load(font));
    await connect();
    await Promise.all([setLanguage(app.preferences.language), Promise.allSettled(fonts)]);
    mount(App, { target: document.body });
  } catch (error) {
    document.body.textContent = `Ninefold could not start: ${String(error)}`;
  }
  await reveal();
}

void start();
