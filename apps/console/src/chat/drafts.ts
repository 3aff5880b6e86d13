import { createStore } from '../api/store.ts';

const KEY = 'exa.drafts';

/** What has been typed and not sent, by conversation. It outlasts a reload and a new sign-in, and goes with the tab. */
export const drafts = createStore<Record<string, string>>(JSON.parse(sessionStorage.getItem(KEY) ?? '{}'));

export const draftKey = (session: string): string => `session ${session}`;

export function setDraft(key: string, text: string | undefined): void {
  const { [key]: _old, ...others } = drafts.get();
  drafts.set(text === undefined ? others : { ...others, [key]: text });
  sessionStorage.setItem(KEY, JSON.stringify(drafts.get()));
}
