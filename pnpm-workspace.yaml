packages:
  - packages/*
  - schemas

ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - esbuild
  - unrs-resolver
