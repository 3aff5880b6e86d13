/** The fields that Exa reads of kinds which a cluster may add. Any of them may be absent. */

import type { LabelSelector } from 'kubernetes-types/meta/v1.js';

export interface Condition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
  lastTransitionTime?: string;
  observedGeneration?: number;
}

interface Conditioned<Spec = object, Status = object> {
  spec?: Spec;
  status?: Status & { conditions?: Condition[] };
}

/** A reference of the Gateway API, cert-manager or Flux. Its namespace defaults to that of its holder. */
export interface Reference {
  group?: string;
  kind?: string;
  namespace?: string;
  name: string;
}

export interface ParentReference extends Reference {
  sectionName?: string;
}

interface GatewayRoute {
  spec?: {
    parentRefs?: ParentReference[];
    rules?: Array<{ backendRefs?: Array<Reference & { port?: number; weight?: number }> }>;
  };
  status?: { parents?: Array<{ parentRef?: ParentReference; conditions?: Condition[] }> };
}

interface Listener {
  name: string;
  hostname?: string;
  tls?: { mode?: string; certificateRefs?: Reference[] };
  allowedRoutes?: { namespaces?: { from?: string } };
}

interface RouteTarget {
  kind?: string;
  name: string;
  weight?: number;
}

interface Health {
  status?: string;
  message?: string;
  lastTransitionTime?: string;
}

export interface SyncOperation {
  phase?: string;
  message?: string;
  startedAt?: string;
  finishedAt?: string;
  retryCount?: number;
  syncResult?: {
    resources?: Array<Reference & { status?: string; message?: string; hookType?: string; hookPhase?: string }>;
  };
}

interface Application {
  spec?: { destination?: { server?: string; name?: string } };
  status?: {
    /** Argo CD's have no status: one that is present holds. */
    conditions?: Array<Omit<Condition, 'status'>>;
    health?: Health;
    sync?: { status?: string };
    operationState?: SyncOperation;
    resources?: Array<Reference & { health?: Health }>;
    history?: Array<{ revision?: string; revisions?: string[]; deployedAt?: string }>;
  };
}

interface FluxDelivery {
  suspend?: boolean;
  dependsOn?: Reference[];
  targetNamespace?: string;
  /** Present if it deploys to another cluster. */
  kubeConfig?: object;
}

type FluxSource = Conditioned<{ suspend?: boolean; url?: string }>;

export interface AddOnBodies {
  Gateway: Conditioned<
    { gatewayClassName?: string; listeners?: Listener[] },
    { addresses?: object[]; listeners?: Array<{ name: string; conditions?: Condition[] }> }
  >;
  GatewayClass: Conditioned<{ controllerName?: string }>;
  HTTPRoute: GatewayRoute;
  GRPCRoute: GatewayRoute;
  Certificate: Conditioned<
    { secretName?: string; issuerRef?: Reference },
    { notAfter?: string; renewalTime?: string; lastFailureTime?: string }
  >;
  Issuer: Conditioned<{ ca?: { secretName?: string } }>;
  ClusterIssuer: Conditioned<{ ca?: { secretName?: string } }>;
  Application: Application;
  Kustomization: Conditioned<
    FluxDelivery & { sourceRef?: Reference; healthChecks?: Reference[] },
    { lastAppliedRevision?: string }
  >;
  HelmRelease: Conditioned<
    FluxDelivery & { chart?: { spec?: { sourceRef?: Reference } }; chartRef?: Reference },
    { history?: Array<{ chartVersion?: string; lastDeployed?: string }> }
  >;
  GitRepository: FluxSource;
  OCIRepository: FluxSource;
  HelmRepository: FluxSource;
  Route: {
    spec?: {
      host?: string;
      to?: RouteTarget;
      alternateBackends?: RouteTarget[];
      port?: { targetPort?: number | string };
      tls?: { certificate?: string; externalCertificate?: { name?: string } };
    };
    status?: { ingress?: Array<{ host?: string; routerName?: string; conditions?: Condition[] }> };
  };
  ClusterOperator: Conditioned<object, { relatedObjects?: Array<{ resource?: string; name?: string }> }>;
  ClusterVersion: Conditioned<object, { history?: Array<{ version?: string; state?: string; startedTime?: string }> }>;
  MachineConfigPool: Conditioned<
    { paused?: boolean; nodeSelector?: LabelSelector },
    { machineCount?: number; updatedMachineCount?: number }
  >;
  OAuthClient: object;
  SecurityContextConstraints: {
    allowPrivilegedContainer?: boolean;
    allowHostNetwork?: boolean;
    allowHostPID?: boolean;
    allowHostIPC?: boolean;
    allowHostDirVolumePlugin?: boolean;
    allowedCapabilities?: string[] | null;
    runAsUser?: { type?: string };
    users?: string[] | null;
    groups?: string[] | null;
  };
}
