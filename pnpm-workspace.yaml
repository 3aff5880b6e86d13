packages:
  - packages/*
  - apps/*
  - examples
  - deploy/image

catalog:
  "@exodus/bytes": ^1.16.0
  "@langchain/core": ^1.5.0
  "@langchain/langgraph": ~1.7.0
  "@langchain/langgraph-checkpoint": ^1.2.2
  "@modelcontextprotocol/sdk": ^1.32.3
  js-yaml: ^5.6.2
  kysely: ^0.28.21
  langchain: ^1.6.0
  zod: ^4.6.7

engineStrict: true
ignoredBuiltDependencies:
  - "@swc/core"
  - esbuild
  - onnxruntime-node
  - protobufjs

# No other dependency may run a script at install.
onlyBuiltDependencies:
  - better-sqlite3
