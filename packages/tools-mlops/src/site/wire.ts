import { maybeText } from '../services/wire.ts';

/** The control plane writes UTC without saying so. */
export const siteTime = maybeText.transform((time) => (time && /T[\d:.]+$/.test(time) ? `${time}Z` : time));

export const shortCommit = (commit: string | undefined): string => commit?.slice(0, 8) ?? '-';
