import { segment } from '../services/service.ts';

/** Triton does not decode a model's name, so what a path may hold as it is stays unescaped. */
export const modelSegment = (name: string): string =>
  segment(name).replace(/%(24|26|2B|2C|3A|3D|40)/g, (escaped) => decodeURIComponent(escaped));

/** A model, or one version of it, in the inference protocol. */
export const modelPath = (name: string, version?: string): string =>
  `/v2/models/${modelSegment(name)}${version ? `/versions/${segment(version)}` : ''}`;
