// Apart from the schemas, so that a browser which calls it bundles no zod.
import type { View } from './view.ts';

export const isLinkBehind = ({ linkVersion, latest }: View): boolean => (linkVersion ?? latest) < latest;
