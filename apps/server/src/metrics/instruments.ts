import { Counter, Gauge, type Registry } from 'prom-client';

interface Instruments {
  counter(name: string, help: string, ...labelNames: string[]): Counter;
  gauge(name: string, help: string, ...labelNames: string[]): Gauge;
}

export const instrumentsOf = (registry: Registry): Instruments => ({
  counter: (name, help, ...labelNames) => new Counter({ name, help, labelNames, registers: [registry] }),
  gauge: (name, help, ...labelNames) => new Gauge({ name, help, labelNames, registers: [registry] }),
});
