assay_component(solve USES encoders_term PRIVATELY external::z3 external::cadical)
assay_component(refine USES encoders_semantics verifier_solve)
