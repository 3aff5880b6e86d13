import type { Service } from '../services/service.ts';
import type { MlopsSettings } from '../settings.ts';

export interface ModelServer {
  service: Service;
}

export function connectModelServers(_settings: MlopsSettings, ray: Service): ModelServer[] {
  return ray.isConfigured ? [{ service: ray }] : [];
}
