import { createStore } from '../api/store.ts';

export type Theme = 'light' | 'dark';

const KEY = 'exa-theme';
const system = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): Theme => (system.matches ? 'dark' : 'light');
const theme = createStore<Theme>('light');

function apply(): void {
  const chosen = localStorage.getItem(KEY);
  const current = chosen === 'light' || chosen === 'dark' ? chosen : systemTheme();
  document.documentElement.dataset.theme = current;
  theme.set(current);
}

system.addEventListener('change', apply);
addEventListener('storage', apply);
apply();

export const useTheme = theme.use;

/** Going back to the system's theme follows the system again. */
export function switchTheme(): void {
  const next = theme.get() === 'dark' ? 'light' : 'dark';
  if (next === systemTheme()) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, next);
  apply();
}
