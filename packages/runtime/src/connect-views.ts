import type { Skills } from '@exaops/agent';
import type { Operation } from '@exaops/core';
import type { Kubernetes } from '@exaops/tools-k8s';
import { type ViewsOptions, viewsOperations } from '@exaops/views';

interface Parts extends Pick<ViewsOptions, 'openDatabase' | 'now'> {
  kubernetes: Kubernetes;
  skills: Skills;
}

export function connectViews({ kubernetes, skills, ...options }: Parts): Operation[] {
  return viewsOperations({
    ...options,
    hasPrometheus: kubernetes.metrics.isConfigured,
    isDump: kubernetes.isDump,
    async presets({ tenant, mayRead }) {
      const inUse = [...(await skills.current(tenant, mayRead)).skills.values()];
      return inUse.flatMap(({ name: skill, viewComponents }) => viewComponents.map((preset) => ({ ...preset, skill })));
    },
  });
}
