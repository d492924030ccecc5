assay_component(solve USES encoders_term PRIVATELY external::z3 external::cadical)
assay_component(refine USES encoders_semantics verifier_solve)
assay_component(input USES rules PRIVATELY encoders_llvm)
assay_component(report USES verifier_refine)
assay_component(run USES verifier_input verifier_report verifier_refine)
assay_component(cli USES verifier_run)
target_compile_definitions(verifier_cli PRIVATE ASSAY_VERSION="${PROJECT_VERSION}")

add_executable(assay main.cpp)
# libLLVM loads the system's Z3 too, so the one that was configured must come before it.
target_link_libraries(assay PRIVATE external::z3 verifier_cli)
