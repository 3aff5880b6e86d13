import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRedactor, credentialsIn, holdsRedaction, redact } from '../index.ts';

const PEM = '-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4\n\nMIIEpAIBAAKCAQEA\nq2w3e4\n-----END RSA PRIVATE KEY-----';

const MASKED = [
  ['config DB_PASSWORD=hunter2 loaded', 'config DB_PASSWORD=[REDACTED] loaded'],
  ['PGPASSWORD=correct horse battery', 'PGPASSWORD=[REDACTED]'],
  ['export API_KEY=one two', 'export API_KEY=[REDACTED]'],
  ['db:\n  password: correct horse\n  port: 5432', 'db:\n  password: [REDACTED]\n  port: 5432'],
  ['db:\r\n  password: swordfish\r\n  port: 5432', 'db:\r\n  password: [REDACTED]\r\n  port: 5432'],
  ['token: |\n  first\n  second\nport: 1', 'token: [REDACTED]\nport: 1'],
  ['login password: swordfish accepted', 'login password: [REDACTED] accepted'],
  ['{"clientSecret":"a \\"b\\" c","id":7}', '{"clientSecret":"[REDACTED]","id":7}'],
  ['body="{\\"password\\":\\"hunter2\\"}"', 'body="{\\"password\\":\\"[REDACTED]\\"}"'],
  ["connect(passwd = 'x y')", "connect(passwd = '[REDACTED]')"],
  ['- name: DB_PASSWORD\n  value: hunter2', '- name: DB_PASSWORD\n  value: [REDACTED]'],
  ['{"name":"DB_PASS","value":"hunter2"}', '{"name":"DB_PASS","value":"[REDACTED]"}'],
  ['args:\n- --password\n- PwDDD444x\n- --port\n- "80"', 'args:\n- --password\n- [REDACTED]\n- --port\n- "80"'],
  ['  - "--token"\r\n  # why\r\n  - \'a b\'', '  - "--token"\r\n  # why\r\n  - \'[REDACTED]\''],
  ['args: ["--password", "hunter2", "-v"]', 'args: ["--password", "[REDACTED]", "-v"]'],
  ['[\n  "--api-key",\n  "hunter2"\n]', '[\n  "--api-key",\n  "[REDACTED]"\n]'],
  ['- name: API_TOKEN # a\n  # b\n  # c\n  value: x y', '- name: API_TOKEN # a\n  # b\n  # c\n  value: [REDACTED]'],
  ['- value: a, b\n  # why\n  name: DB_PASSWORD', '- value: [REDACTED]\n  # why\n  name: DB_PASSWORD'],
  ['- value: |\n    one\n    two\n  name: DB_PASSWORD', '- value: [REDACTED]\n  name: DB_PASSWORD'],
  [
    '[{value: eu, name: ZONE}, {value: x, name: DB_PASS}]',
    '[{value: eu, name: ZONE}, {value: [REDACTED], name: DB_PASS}]',
  ],
  ['{"value":"hunter2","name":"DB_PASS"}', '{"value":"[REDACTED]","name":"DB_PASS"}'],
  ['<password>hunter2</password>', '<password>[REDACTED]</password>'],
  ['redis-server --password hunter2 --port 1', 'redis-server --password [REDACTED] --port 1'],
  ['run --api-key=hunter2', 'run --api-key=[REDACTED]'],
  ['GET /v1?access_token=abc123', 'GET /v1?access_token=[REDACTED]'],
  ['dial postgres://shop:p@ss/w0rd@db:5432/shop', 'dial postgres://shop:[REDACTED]@db:5432/shop'],
  ['redis://:hunter2@cache', 'redis://:[REDACTED]@cache'],
  ['dsn shop:hunter2@tcp(db:3306)/shop', 'dsn shop:[REDACTED]@tcp(db:3306)/shop'],
  ['sent Bearer abc123def456 upstream', 'sent Bearer [REDACTED] upstream'],
  ['> Authorization: token abcdef', '> Authorization: [REDACTED]'],
  ['got eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0In0.c2lnbmF0dXJl ok', 'got [REDACTED] ok'],
  [`as AKIA${'A1'.repeat(8)} and ghp_${'aB3'.repeat(12)}`, 'as [REDACTED] and [REDACTED]'],
  [`loaded ${PEM} at start`, 'loaded [REDACTED] at start'],
  ['cut -----BEGIN PRIVATE KEY-----\nMIIEpAIBAAKCAQEA', 'cut [REDACTED]'],
];

const KEPT = [
  'failed to fetch anonymous token: unexpected status 401',
  `couldn't find key password in Secret demo/db`,
  'secret "db-password" not found',
  'Back-off pulling image "registry.example.com/team/auth:1.2"',
  'docker://nginx:1.27@sha256:0123456789abcdef',
  'GET http://api:8080/users/me@example.com',
  'Deployment/api-token: 2 of 2 ready',
  'container password-reset: exit code 1',
  'automountServiceAccountToken: false',
  'PASSWORD_FILE=/run/secrets/db TOKEN_TTL=300 max_tokens=100',
  'topologyKey: kubernetes.io/hostname',
  'secretName: shop-tls',
  '- --enable-auth\n- --port\n- "80"',
  '- --enable-auth\n- name: sidecar',
  '- name: REGION\n  value: eu\n- name: DB_PASSWORD\n  valueFrom: {}',
  'DB_PASSWORD=$(FROM_SECRET)',
  'Basic Authentication is required',
  'exa k8s rollback deployment/sk-learn-model-server-production -n demo',
];

describe('text', () => {
  it.each(MASKED)('masks %j', (text, expected) => {
    expect(redact(text)).toBe(expected);
    expect(redact(expected)).toBe(expected);
  });

  it.each(KEPT)('leaves %j readable', (text) => expect(redact(text)).toBe(text));

  it('masks the whole of a value in JSON, however often that was quoted', () => {
    const shapes = fc.constantFrom(
      (value) => ({ DB_PASSWORD: value, port: 1 }),
      (value) => [{ name: 'DB_PASS', value }, 'kept'],
      (value) => [{ value, name: 'DB_PASS' }, 'kept'],
      (value) => ['--password', value, 'kept'],
    );
    const passwords = fc.string({ unit: fc.constantFrom(...'ab "\\,'), minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(shapes, passwords, fc.integer({ min: 0, max: 4 }), (shape, password, depth) => {
        const quoted = (data, times) => (times < 0 ? data : quoted(JSON.stringify(data), times - 1));
        const line = (value) => `refused ${quoted(shape(value), depth)} today`;
        expect(redact(line(password))).toBe(line('[REDACTED]'));
      }),
      { numRuns: 500 },
    );
  });

  it('masks a known value anywhere, unless it is an everyday word', () => {
    const { text } = createRedactor({ known: ['Tr0ub4dor&3', 'postgres'] });
    expect(text('retrying Tr0ub4dor&3 on postgres')).toBe('retrying [REDACTED] on postgres');
  });

  it.each([
    'a',
    'password',
    'password=',
    'token: "',
    '://a:',
    'eyJ',
    'Bearer ',
    '<token>',
    '--token ',
    'name: ',
    'value:',
    'value: "',
    'value: |\n ',
    'name: token # ',
    '# value: a\n',
    '# - --token\n',
    ' ',
    '@',
    'a:b@',
    '-----BEGIN ',
    'sk-',
    'token: |\n ',
    'token: a ',
    'token=\\"',
    '\nkind: Secret\ndata:',
    '\n---',
  ])('gets through a megabyte of %j', (unit) => {
    const text = `${unit.repeat(1_000_000 / unit.length)}\nkey@ DB_PASSWORD=hunter2`;
    expect(redact(text).slice(-30)).not.toContain('hunter2');
  });

  it.each([
    ['token: "', 'a'],
    ['token: "', '\\"'],
    ['token: \\"', 'a'],
    ['token: |', '\n a'],
    ['Bearer 1', 'a'],
    ['ghp_A', 'a'],
    ['-----BEGIN PRIVATE KEY-----', 'a'],
  ])('masks one value that begins with %j and goes on with ten million of %j', (start, unit) => {
    expect(redact(start + unit.repeat(10_000_000)).length).toBeLessThan(40);
  });

  it('leaves no credential of a kubeconfig', () => {
    const kubeconfig = `users:\n- name: me\n  user:\n    client-key-data: cGxhbnRlZA==\n    token: planted\n    password: planted`;
    expect(redact(kubeconfig)).not.toMatch(/planted|cGxhbnRlZA/);
  });
});

describe('data', () => {
  it("shows a Secret's keys and sizes, and neither copy of its values", () => {
    const secret = {
      kind: 'Secret',
      metadata: { name: 'db', annotations: { 'kubectl.kubernetes.io/last-applied-configuration': '{"a":"c3dvcmQ="}' } },
      data: { a: 'c3dvcmQ=' },
      stringData: { b: 'fish' },
    };
    const shown = {
      kind: 'Secret',
      metadata: { name: 'db', annotations: { 'kubectl.kubernetes.io/last-applied-configuration': '[REDACTED]' } },
      data: { a: '[REDACTED: 5 bytes]' },
      stringData: { b: '[REDACTED: 4 bytes]' },
    };
    expect(redact(secret)).toEqual(shown);
    expect(redact(shown)).toEqual(shown);
    expect([holdsRedaction(secret), holdsRedaction(shown.data)]).toEqual([false, true]);
  });

  it.each([
    ['a list', { kind: 'SecretList', items: [{ metadata: { name: 'db' }, data: { dsn: 'cGxhbnRlZA==' } }] }],
    ['JSON text', JSON.stringify({ data: { dsn: 'cGxhbnRlZA==' }, kind: 'Secret' }, undefined, 4)],
    ['YAML text', 'data:\n  dsn: cGxhbnRlZA==\nkind: Secret\nstringData:\n  conf: |\n    a\n\n    planted\n'],
    ['a YAML list', 'items:\r\n- data:\r\n    dsn: cGxhbnRlZA==\r\n  kind: Secret\r\n- stringData: {a: planted}\r\n'],
    [
      'the annotation',
      'annotations:\n  kubectl.kubernetes.io/last-applied-configuration: |\n    {"a":"planted"}\ndsn: 1',
    ],
    ['a ConfigMap', { kind: 'ConfigMap', data: { dsn: 'mysql://shop:planted@db', 'app.ini': 'api_key = planted' } }],
  ])('masks the values in %s, and keeps their keys', (_, value) => {
    const shown = redact(value);
    expect(JSON.stringify(shown)).not.toMatch(/planted|cGxhbnRlZA/);
    expect(JSON.stringify(shown)).toContain('dsn');
    expect(redact(shown)).toEqual(shown);
  });

  it('leaves the data of the documents beside a Secret', () => {
    const configMap = '---\nkind: ConfigMap\ndata:\n  region: eu\n';
    expect(redact(`kind: Secret\ndata:\n  a: b\ntype: Opaque\n${configMap}`)).toBe(
      `kind: Secret\ndata:\n  a: [REDACTED]\ntype: Opaque\n${configMap}`,
    );
  });

  it('gets through 100,000 different credentials, and masks each where it is used', () => {
    const items = Array.from({ length: 100_000 }, (_, n) => ({
      password: `Same-start-${n}!`,
      args: `-pSame-start-${n}!`,
    }));
    expect(new Set(redact(items).map(({ args }) => args))).toEqual(new Set(['-p[REDACTED]']));
  });

  it('leaves none of many known values, however they overlap, and touches nothing else', () => {
    const word = (minLength, maxLength) => fc.string({ unit: fc.constantFrom('x', 'Y'), minLength, maxLength });
    const known = fc.array(
      word(5, 8).map((value) => `Y${value}`),
      { minLength: 30, maxLength: 40 },
    );
    fc.assert(
      fc.property(known, word(0, 40), (values, text) => {
        const shown = redact(text, { known: values });
        expect(values.filter((value) => shown.includes(value))).toEqual([]);
        expect(text).toMatch(new RegExp(`^${shown.replaceAll('[REDACTED]', '.{6,}')}$`));
      }),
    );
  });

  it('masks a variable, its other uses and flags, and keeps references', () => {
    const reference = { name: 'API_TOKEN', valueFrom: { secretKeyRef: { name: 'api', key: 'token' } } };
    const container = {
      image: 'postgres:16',
      args: ['-pS3cret-value', '--token', 'abc', '--port', '80'],
      env: [
        { name: 'DB_PASSWORD', value: 'S3cret-value' },
        { name: 'POSTGRES_PASSWORD', value: 'postgres' },
        { name: 'SMTP_PASSWORD', value: '' },
        { name: 'REGION', value: 'eu' },
        reference,
      ],
    };
    expect(redact(container)).toEqual({
      image: 'postgres:16',
      args: ['-p[REDACTED]', '--token', '[REDACTED]', '--port', '80'],
      env: [
        { name: 'DB_PASSWORD', value: '[REDACTED]' },
        { name: 'POSTGRES_PASSWORD', value: '[REDACTED]' },
        { name: 'SMTP_PASSWORD', value: '' },
        { name: 'REGION', value: 'eu' },
        reference,
      ],
    });
    expect(credentialsIn(container)).toEqual(['S3cret-value']);
  });
});

describe('streams', () => {
  it('gives the same text however it is cut into chunks', () => {
    const redactor = createRedactor({ known: ['open sesame 123'] });
    const piece = fc.constantFrom(...MASKED.map(([text]) => text), ...KEPT, 'open sesame 123', 'plain words');
    const text = fc.array(fc.tuple(piece, fc.constantFrom(' ', '\n', '\n\n', '\n  ')), { maxLength: 6 });
    fc.assert(
      fc.property(text, fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 }), (parts, sizes) => {
        const whole = parts.flat().join('');
        const stream = redactor.stream();
        let shown = '';
        for (let at = 0, turn = 0; at < whole.length; at += sizes[turn++ % sizes.length]) {
          shown += stream.write(whole.slice(at, at + sizes[turn % sizes.length]));
        }
        expect(shown + stream.end()).toBe(redactor.text(whole));
      }),
      { numRuns: 1000 },
    );
  });

  it.each(['a', '-----BEGIN ', 'token '])('gets through half a million chunks of %j', (chunk) => {
    const stream = createRedactor().stream();
    for (let count = 0; count < 500_000; count++) stream.write(chunk.repeat(chunk === 'a' ? 8 : 1));
    expect(stream.write(' DB_PASSWORD=hunter2') + stream.end()).not.toContain('hunter2');
  });

  it('releases ordinary words as they come', () => {
    expect(createRedactor().stream().write('The image is mis')).toBe('The image is ');
  });
});
