# Third-party libraries, each as one imported target.

find_package(fmt REQUIRED)

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
add_library(external::llvm INTERFACE IMPORTED)
target_include_directories(external::llvm INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(external::llvm INTERFACE LLVM)

# MLIR's CMake package needs its tools installed, and only the shared library is wanted.
find_library(MLIR_LIBRARY MLIR HINTS ${LLVM_LIBRARY_DIRS} REQUIRED)
add_library(external::mlir INTERFACE IMPORTED)
target_link_libraries(external::mlir INTERFACE ${MLIR_LIBRARY} external::llvm)

# Debian ships no CMake package for either solver.
function(assay_import_library name header)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  add_library(external::${name} UNKNOWN IMPORTED)
  set_target_properties(external::${name} PROPERTIES
    IMPORTED_LOCATION ${${name}_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

assay_import_library(z3 z3++.h)
assay_import_library(cadical cadical.hpp)
