# yaml-language-server: $schema=../../apps/cli/recipe.schema.json
# A web shop whose metadata is in three tools. Truedat knows the shop's database, Secoda the warehouse and its
# dashboard, and SQLFlow the nightly load between them. Merged, they trace each chart back to the shop's columns.
sources:
  - use: truedat
    with: { path: truedat }
  - use: secoda
    with: { path: secoda }
  - use: sqlflow
    with: { path: sqlflow }

sinks:
  - use: kada
    with: { out: out/kada }
  - use: html
    with: { out: out/html }
