packages:
  - apps/*
  - packages/*
ignoredBuiltDependencies:
  - esbuild
updateNotifier: false
