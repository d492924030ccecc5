find_package(GTest REQUIRED)

if(ASSAY_SANITIZED)
  set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/sanitize/watch)
  set(patience --timeout 100)
endif()

assay_precompile(test_headers <gtest/gtest.h>)
target_compile_options(test_headers PRIVATE -O0)
target_link_libraries(test_headers PRIVATE GTest::gtest)

# assay_tests(<folder> <target>...): one test program for the sources in <folder>.
function(assay_tests folder)
  string(REPLACE "/" "_" name test_${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  # Tests run for moments, so their compile time is what counts.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE ${ARGN} GTest::gtest_main external::llvm fmt::fmt)
  target_precompile_headers(${name} REUSE_FROM test_headers)
  add_test(NAME ${folder} COMMAND ${launcher} $<TARGET_FILE:${name}>)
endfunction()

assay_tests(encoders/term encoders_term verifier_solve)
assay_tests(encoders/semantics encoders_semantics)
assay_tests(verifier/refine verifier_refine encoders_llvm)
assay_tests(verifier/solve verifier_solve)
assay_tests(verifier/loops verifier_refine encoders_llvm)
assay_tests(verifier/cuts verifier_refine encoders_llvm)
assay_tests(rules rules rules_mlir encoders_mlir verifier_refine)
add_test(NAME corpus COMMAND ${launcher} $<TARGET_FILE:assay> gate corpus --no-cache ${patience}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
# The C library then scribbles on new and freed memory, so that reading either shows.
set_tests_properties(corpus PROPERTIES ENVIRONMENT MALLOC_PERTURB_=77)
assay_tests(verifier/input verifier_input)
assay_tests(verifier/report verifier_report)
assay_tests(verifier/api verifier_api)
assay_tests(verifier/run verifier_run)
assay_tests(verifier/gate verifier_gate)
assay_tests(verifier/cli)
add_library(mishaps MODULE verifier/mishaps/mishaps.cpp)
target_compile_options(mishaps PRIVATE -fno-sanitize=all) # It is loaded before the sanitizers.
add_dependencies(test_verifier_cli assay_mlir halve halves mishaps)
target_compile_definitions(test_verifier_cli PRIVATE
  ASSAY_PLUGIN="$<TARGET_FILE:halve>" ASSAY_EXAMPLES="${PROJECT_SOURCE_DIR}/examples"
  ASSAY_DOCS="${PROJECT_SOURCE_DIR}/docs" ASSAY_LLI="${LLVM_TOOLS_BINARY_DIR}/lli"
  ASSAY_MLIR_PLUGIN="$<TARGET_FILE:halves>" ASSAY_MLIR_OPT="${LLVM_TOOLS_BINARY_DIR}/mlir-opt"
  ASSAY_OPT="${LLVM_TOOLS_BINARY_DIR}/opt" ASSAY_MISHAPS="$<TARGET_FILE:mishaps>"
  ASSAY_PROGRAM="$<TARGET_FILE:assay>" ASSAY_CORPUS="${PROJECT_SOURCE_DIR}/corpus")
add_test(NAME install COMMAND ${launcher} ${CMAKE_CURRENT_SOURCE_DIR}/install/check
  ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
if(ASSAY_SANITIZED)
  # These are loaded into other programs too, which lack the sanitizers' runtime.
  foreach(library halve halves)
    target_compile_options(${library} PRIVATE -fno-sanitize=all)
  endforeach()
  # For the example that links the installed library; see sanitize/hooks.cpp.
  set_tests_properties(install PROPERTIES
    ENVIRONMENT "CXXFLAGS=${CMAKE_CXX_FLAGS};ASAN_OPTIONS=allow_user_poisoning=0")
endif()
add_subdirectory(sanitize)
add_subdirectory(fuzz)

# Built with the tests, but only run by hand.
find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE external::z3 verifier_run verifier_api benchmark::benchmark)
target_compile_options(bench PRIVATE -O0) # It only makes inputs and waits.
target_compile_definitions(bench PRIVATE ASSAY_PROGRAM="$<TARGET_FILE:assay>"
  ASSAY_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}" ASSAY_BENCH_DIRECTORY="${PROJECT_BINARY_DIR}/bench")
assay_loads_mlir(bench)
add_dependencies(bench assay_mlir)
