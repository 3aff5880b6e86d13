import { ExaError } from '@exaops/core';
import { z } from 'zod';
import { type ApiClient, ApiError } from '../cluster/api-client.ts';

export interface User {
  name: string;
  groups: string[];
}

const name = z.string().min(1);
const groups = z.array(z.string()).nullish();
const reviewSchema = z.object({ status: z.object({ userInfo: z.object({ username: name, groups }) }) });
/** For `~`, OpenShift fills `groups` from the request, so they are those that authorization uses. */
const openShiftUserSchema = z.object({ metadata: z.object({ name }), groups });

const hasStatus = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof ApiError && statuses.some((status) => status === error.status);

async function byReview(api: ApiClient): Promise<User | undefined> {
  const reply = await api.json({
    method: 'POST',
    path: '/apis/authentication.k8s.io/v1/selfsubjectreviews',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ apiVersion: 'authentication.k8s.io/v1', kind: 'SelfSubjectReview' }),
  });
  const user = reviewSchema.safeParse(reply).data?.status.userInfo;
  return user && { name: user.username, groups: user.groups ?? [] };
}

async function byOpenShift(api: ApiClient): Promise<User | undefined> {
  const user = openShiftUserSchema.safeParse(await api.json({ path: '/apis/user.openshift.io/v1/users/~' })).data;
  return user && { name: user.metadata.name, groups: user.groups ?? [] };
}

/** Whom the cluster takes a client for. It rejects with the cluster's 401 or 403 if that will not say. */
export async function userOf(api: ApiClient): Promise<User | undefined> {
  try {
    return await byReview(api);
  } catch (cause) {
    // Authorization comes before routing, so an older cluster answers 404 only to those who may do everything.
    if (!hasStatus(cause, 403, 404)) throw cause;
    return byOpenShift(api).catch((error) => {
      if (!hasStatus(error, 403, 404)) throw error;
      if (hasStatus(cause, 403)) throw cause;
      const remedy = 'Forwarded tokens need Kubernetes 1.28, or OpenShift. Use a key.';
      throw new ExaError({
        code: 'not_configured',
        message: 'The cluster cannot say whose a token is.',
        remedy,
        cause,
      });
    });
  }
}
