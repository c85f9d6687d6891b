packages:
  - packages/*
  - schemas

ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - esbuild
  - protobufjs
  - unrs-resolver
