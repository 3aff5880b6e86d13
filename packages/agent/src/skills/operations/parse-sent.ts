import { ExaError } from '@exaops/core';
import { parseSkill, type Skill, type SkillFiles } from '../skill.ts';

/** A fault in files that a caller sent is in their input, and not in a file of this machine. */
export function parseSent(files: SkillFiles): Skill {
  try {
    return parseSkill(files);
  } catch (cause) {
    if (!ExaError.isInstance(cause)) throw cause;
    throw new ExaError({ ...cause.toJSON(), code: 'invalid_input', cause });
  }
}
