file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fuzz_parsers ${sources})
target_include_directories(fuzz_parsers PRIVATE ..)
target_compile_definitions(fuzz_parsers PRIVATE ASSAY_SOURCES="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_parsers PRIVATE external::z3 verifier_cli)
target_precompile_headers(fuzz_parsers REUSE_FROM llvm_headers)
if(NOT ASSAY_SANITIZED)
  # The target is there only for the linter.
  set_target_properties(fuzz_parsers PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

execute_process(
  COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a
  OUTPUT_VARIABLE libfuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
target_link_libraries(fuzz_parsers PRIVATE ${libfuzzer})
# A case may name a rule on MLIR.
assay_loads_mlir(fuzz_parsers)
add_dependencies(fuzz_parsers assay_mlir)
add_test(NAME fuzz/parsers COMMAND ${launcher} $<TARGET_FILE:fuzz_parsers>)

# Only the coverage of these sources guides the fuzzer.
function(assay_guides_fuzzer folder)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${folder}/)
  list(TRANSFORM ARGN APPEND .cpp)
  file(GLOB sources ${ARGN})
  set_property(SOURCE ${sources} DIRECTORY ${PROJECT_SOURCE_DIR}/${folder}
    APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
  set_property(SOURCE ${sources} DIRECTORY ${PROJECT_SOURCE_DIR}/${folder}
    PROPERTY SKIP_PRECOMPILE_HEADERS ON)
endfunction()

assay_guides_fuzzer(rules alive/* pattern/from_pair pattern/pair_types pattern/typing)
assay_guides_fuzzer(verifier gate/* cli/gate_case cli/options cli/parse_arguments
  input/definition_lines input/passes/pipeline_prefixes input/source
  report/escape report/json report/shown_lanes report/html/counterexample report/html/shuffle
  report/html/values run/cache/cache run/channel)
