# Most of the time to compile a file goes to other projects' headers, so those are compiled once for
# each set of flags. The linter goes without them, and so finds a missing include.

set(common_headers
  <algorithm> <chrono> <deque> <filesystem> <map> <random> <set> <fmt/format.h> <fmt/ranges.h>
  <llvm/ADT/DenseSet.h> <llvm/ADT/SetVector.h> <llvm/ADT/StringExtras.h> <llvm/ADT/StringSet.h>
  <llvm/IR/InstIterator.h> <llvm/IR/IntrinsicInst.h> <llvm/IR/Module.h>)

# assay_precompile(<name> <header>...): a target for REUSE_FROM, with these and the common headers.
function(assay_precompile name)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
  target_link_libraries(${name} PRIVATE external::llvm fmt::fmt)
  target_precompile_headers(${name} PRIVATE ${common_headers} ${ARGN})
  # Without this, ccache misses whenever the headers have been compiled anew.
  target_compile_options(${name} PRIVATE
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

assay_precompile(llvm_headers)

assay_precompile(mlir_headers <mlir/IR/BuiltinOps.h> <mlir/IR/PatternMatch.h>
  <mlir/Interfaces/FunctionInterfaces.h>)
set_target_properties(mlir_headers PROPERTIES POSITION_INDEPENDENT_CODE ON)
