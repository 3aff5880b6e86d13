import { userInfo } from 'node:os';
import { createGate } from '@exaops/safety';
import { expect, it } from 'vitest';
import { principalsOf } from '../src/access/principals.ts';
import { settingsSchema } from '../src/index.ts';
import { policyOf } from '../src/policy.ts';

async function refusalOf(given, traits, scope = 'demo', principal = userInfo().username) {
  const settings = settingsSchema.parse(given);
  const gate = createGate({ policy: policyOf(settings, principalsOf(settings)) });
  const write = { name: 'write', traits, plan: () => ({ change: 1, scopes: [scope] }), act() {} };
  return (await gate.run(write, 1, { principal })).detail;
}

it.each(['production', 'prod', 'prod-eu', 'shop-prod', 'openshift-dns', 'kube-system'])(
  'protects %s by default',
  async (scope) => {
    expect(await refusalOf({}, ['deletion'], scope)).toContain('EXA_PROTECTED_NAMESPACES');
    expect(await refusalOf({ EXA_PROTECTED_NAMESPACES: `["other", "${scope}"]` }, ['deletion'], scope)).toContain(
      'protected',
    );
    await expect(async () => refusalOf({ EXA_PROTECTED_NAMESPACES: 'Prod;shop' }, ['deletion'], scope)).rejects.toThrow(
      'lower case',
    );
    expect(await refusalOf({ EXA_PROTECTED_NAMESPACES: ',' }, ['deletion'], scope)).toBeUndefined();
  },
);

it.each([
  ['EXA_ALLOW_NODE_OPERATIONS', undefined, 'true', ['node']],
  ['EXA_ADMINS', undefined, 'ben, ana', ['admin']],
  ['EXA_TRUST_LEVEL', '1', '2', []],
  ['EXA_WRITES_PER_HOUR', '0', '1', []],
])('names %s in the refusal that it lifts', async (name, refusing, allowing, traits) => {
  expect(await refusalOf({ [name]: refusing }, traits, 'demo', 'ana')).toContain(name);
  expect(await refusalOf({ [name]: allowing }, traits, 'demo', 'ana')).toBeUndefined();
});

it('makes the local owner an admin, whoever else is', async () => {
  expect(await refusalOf({ EXA_ADMINS: 'ben' }, ['admin'])).toBeUndefined();
});
