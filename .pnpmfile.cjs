// In the workspace, tests and tsc read each package's source through this condition. A tarball has no source.
function beforePacking({ devDependencies: _tools, scripts: _scripts, ...manifest }) {
  for (const entry of Object.values(manifest.exports ?? {})) delete Object(entry)['@exaops/source'];
  return manifest;
}

module.exports = { hooks: { beforePacking } };
