import type { Operation } from '@exaops/core';
import type { Context } from '@exaops/router';
import type { Skills } from '../create-skills.ts';
import { deleteOperation, editOperation, newOperation, reviewOperation } from './author.ts';
import { testOperation } from './check.ts';
import { listOperation, showOperation, toolsOperation } from './describe.ts';
import { correctOperation, forgetOperation, usageOperation } from './learning.ts';
import { routeOperation } from './route.ts';
import { toolOperation } from './show-tool.ts';

/** `situation` gives what is already known to be going on, and must do no I/O. */
export function skillOperations(skills: Skills, situation: () => Context = () => ({})): Operation[] {
  return [
    routeOperation(skills, situation),
    ...[
      listOperation,
      showOperation,
      toolsOperation,
      toolOperation,
      newOperation,
      editOperation,
      testOperation,
      reviewOperation,
      deleteOperation,
      correctOperation,
      forgetOperation,
      usageOperation,
    ].map((create) => create(skills)),
  ];
}
