import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from 'selfsigned';

type Options = NonNullable<Parameters<typeof generate>[1]>;

export interface KeyPair {
  cert: string;
  key: string;
  certFile: string;
  keyFile: string;
}

export interface Authority {
  ca: string;
  caFile: string;
  /** For a server on 127.0.0.1. */
  serving: KeyPair;
  issueServing(host: string): Promise<KeyPair>;
  issueClient(name: string, group: string): Promise<KeyPair>;
  /** Puts an owner-only file beside the certificates, and returns its path. */
  write(name: string, text: string): string;
}

/** Makes a new CA, whose certificates are owner-only files in `folder`. */
export async function createAuthority(folder: string): Promise<Authority> {
  const write = (name: string, text: string) => {
    writeFileSync(join(folder, name), text, { mode: 0o600 });
    return join(folder, name);
  };
  const common: Options = { keyType: 'ec', algorithm: 'sha256', notBeforeDate: new Date(Date.now() - 3_600_000) };
  const authority = await generate([{ name: 'commonName', value: 'exa-lab-ca' }], {
    ...common,
    extensions: [
      { name: 'basicConstraints', cA: true, critical: true },
      { name: 'keyUsage', keyCertSign: true, digitalSignature: true, critical: true },
    ],
  });

  async function issue(name: string, group: string, extensions: Options['extensions']): Promise<KeyPair> {
    const subject = [
      { name: 'organizationName', value: group },
      { name: 'commonName', value: name },
    ];
    const ca = { key: authority.private, cert: authority.cert };
    const { cert, private: key } = await generate(subject, { ...common, ca, extensions });
    return { cert, key, certFile: write(`${name}.crt`, cert), keyFile: write(`${name}.key`, key) };
  }

  return {
    ca: authority.cert,
    caFile: write('ca.crt', authority.cert),
    serving: await issue('lab', 'exa-lab', [
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] },
    ]),
    issueServing: (host) =>
      issue(host, 'exa-lab', [
        { name: 'extKeyUsage', serverAuth: true },
        { name: 'subjectAltName', altNames: [{ type: 2, value: host }] },
      ]),
    issueClient: (name, group) => issue(name, group, [{ name: 'extKeyUsage', clientAuth: true }]),
    write,
  };
}
