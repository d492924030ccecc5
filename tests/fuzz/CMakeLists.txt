# assay_fuzzer(<folder> <target>...): the program fuzz_<folder>, whose quick run is a test.
function(assay_fuzzer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(fuzz_${folder} ${sources})
  target_include_directories(fuzz_${folder} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  # libLLVM loads the system's Z3 too, so the one that was configured must come before it.
  target_link_libraries(fuzz_${folder} PRIVATE external::z3 ${ARGN})
  target_precompile_headers(fuzz_${folder} REUSE_FROM llvm_headers)
  add_test(NAME fuzz/${folder} COMMAND ${launcher} $<TARGET_FILE:fuzz_${folder}>)
endfunction()

assay_fuzzer(refinement verifier_report encoders_llvm)

add_subdirectory(parsers)

assay_fuzzer(oracles encoders_mlir verifier_solve)
find_library(MLIR_RUNTIME mlir_c_runner_utils HINTS ${LLVM_LIBRARY_DIRS} REQUIRED)
set_source_files_properties(oracles/run/host.cpp PROPERTIES
  COMPILE_DEFINITIONS "ASSAY_MLIR_RUNTIME=\"${MLIR_RUNTIME}\"")
# The tables run once, so their compile time is what counts.
file(GLOB tables oracles/cases/*.cpp)
set_source_files_properties(${tables} PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
