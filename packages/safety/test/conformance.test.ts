import { describe } from 'vitest';
import { approvals } from './conformance/approvals.ts';
import { interleavings } from './conformance/interleavings.ts';
import { lifeOfAnAction } from './conformance/life-of-an-action.ts';
import { policy } from './conformance/policy.ts';
import { trust } from './conformance/trust.ts';
import { onEachLedger } from './support.ts';

onEachLedger((ledgers, kind) => {
  describe('the life of an action', () => lifeOfAnAction(ledgers));
  describe('approvals', () => approvals(ledgers));
  describe('the policy', () => policy(ledgers));
  describe('the stored trust level', () => trust(ledgers));
  describe('any order of events', () => interleavings(ledgers, kind === 'memory' ? 300 : 25));
});
