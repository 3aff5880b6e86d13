import { expect, it } from 'vitest';
import { changesBetween, snapshotOf } from '../src/stage/snapshot.ts';

const pod = (name, more = {}) => ({ metadata: { name, uid: name, ...more }, spec: { containers: [] } });
const snapshot = (...pods) =>
  snapshotOf({ list: async (kind) => (kind === 'Pod' ? pods : []) }, 'shop', { isWide: false });

it('takes a deletion for a change, but not the end of one that had begun before', async () => {
  const leaving = { deletionTimestamp: '2027-01-01T00:00:00Z' };
  const before = await snapshot(pod('old', leaving), pod('gone'), pod('going'), pod('kept'));
  expect(changesBetween(before, await snapshot(pod('going', leaving), pod('kept')))).toEqual(['pod/gone', 'pod/going']);
});
