import { z } from 'zod';
import type { Call } from './call.ts';
import { defineRead } from './define-operation.ts';
import type { Operation } from './operation.ts';
import { toExaError } from './to-exa-error.ts';

const checkSchema = z.object({
  name: z.string(),
  status: z.enum(['ok', 'warning', 'failed']),
  detail: z.string(),
  remedy: z.string().optional(),
});

export type HealthCheck = z.infer<typeof checkSchema>;

/** Looks at one part of the set-up. If it throws, that is a failed check under its `name`. */
export interface Examination {
  name: string;
  run(call: Call): Promise<HealthCheck[]>;
}

/** `exa doctor`, over whichever parts the program is made of. */
export function doctorOperation(examinations: readonly Examination[]): Operation {
  return defineRead({
    name: 'doctor',
    description: 'Show which cluster, identity, model and database Exa uses, and what to mend.',
    audience: 'people',
    input: z.object({}),
    output: z.object({ checks: z.array(checkSchema) }),
    access: { standing: 'operators' },
    cli: { words: ['doctor'] },
    http: { method: 'GET', path: '/doctor' },
    async run(_input, call) {
      call.report({ type: 'progress', message: 'Checking the set-up.' });
      const results = examinations.map(({ name, run }) =>
        run(call).catch((error): HealthCheck[] => {
          const { message, remedy } = toExaError(error);
          return [{ name, status: 'failed', detail: message, remedy }];
        }),
      );
      return { checks: (await Promise.all(results)).flat() };
    },
    failed: ({ checks }) => checks.some(({ status }) => status === 'failed'),
    present({ checks }, style) {
      const marks = { ok: style.good('✓'), warning: style.warn('!'), failed: style.bad('✗') };
      return checks
        .map(({ name, status, detail, remedy }) =>
          style.paragraph(`${marks[status]} ${name.padEnd(10)}`, remedy ? `${detail}\n${remedy}` : detail),
        )
        .join('\n');
    },
  });
}
