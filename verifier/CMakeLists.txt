assay_component(solve USES encoders_term PRIVATELY external::z3 external::cadical)
assay_component(refine USES encoders_semantics verifier_solve)
assay_component(input USES rules PRIVATELY encoders_llvm ${CMAKE_DL_LIBS})
assay_mlir_component(input/mlir USES verifier_input encoders_mlir rules_mlir rules_pdl)
set_source_files_properties(input/mlir/compile_pdll.cpp PROPERTIES COMPILE_DEFINITIONS
  "ASSAY_PDLL=\"${LLVM_TOOLS_BINARY_DIR}/mlir-pdll\";ASSAY_MLIR_HEADERS=\"${LLVM_INCLUDE_DIR}\"")
assay_component(report USES verifier_refine)
assay_component(api USES verifier_report PRIVATELY encoders_llvm)
assay_component(run USES verifier_input verifier_report verifier_refine)
assay_component(gate USES verifier_run)
assay_component(search USES verifier_run)
assay_component(cli USES verifier_gate verifier_search)
target_compile_definitions(verifier_report PRIVATE ASSAY_VERSION="${PROJECT_VERSION}")
target_compile_definitions(verifier_cli PRIVATE ASSAY_VERSION="${PROJECT_VERSION}")

add_executable(assay main.cpp)
# libLLVM loads the system's Z3 too, so the one that was configured must come before it.
target_link_libraries(assay PRIVATE external::z3 verifier_cli)

# All that links MLIR is a module, which the program loads when it meets MLIR. The module calls back
# into the program, so the program holds and exports the whole of what it may need.
get_property(objects GLOBAL PROPERTY assay_mlir_objects)
add_library(assay_mlir MODULE ${objects})
set_target_properties(assay_mlir PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/assay
  INSTALL_RPATH_USE_LINK_PATH ON)
assay_loads_mlir(assay)
target_link_libraries(assay_mlir PRIVATE assay external::mlir fmt::fmt)
install(TARGETS assay RUNTIME DESTINATION bin)
install(TARGETS assay_mlir LIBRARY DESTINATION lib/assay)
