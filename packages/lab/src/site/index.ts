export { type ControlPlane, type ControlPlaneOptions, startControlPlane } from './start-control-plane.ts';
export { type Dashboard, type DashboardOptions, startDashboard } from './start-dashboard.ts';
