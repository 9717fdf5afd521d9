packages:
  - apps/*
  - packages/*
  - bench
skills:
  dirs: []
