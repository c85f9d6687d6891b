packages:
  - packages/*
  - schemas

ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - esbuild
  - protobufjs
  - unrs-resolver

# pnpm would install this optional peer, of 500 MB. Only tests/live needs it, and installs it for itself.
overrides:
  "@huggingface/transformers": "-"
