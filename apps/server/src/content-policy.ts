import { createHash } from 'node:crypto';
import { SIGN_IN_STYLE } from './sign-in-page.ts';

const [NONE, SELF] = ["'none'", "'self'"];

/** A page may load only this server's files, and no text can become markup or script in it. */
export const CONTENT_POLICY = {
  defaultSrc: [NONE],
  scriptSrc: [SELF],
  styleSrc: [SELF, `'sha256-${createHash('sha256').update(SIGN_IN_STYLE).digest('base64')}'`],
  imgSrc: [SELF],
  fontSrc: [SELF],
  connectSrc: [SELF],
  formAction: [SELF],
  baseUri: [NONE],
  frameAncestors: [NONE],
  requireTrustedTypesFor: ["'script'"],
};
