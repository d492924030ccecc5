# This folder builds on its own, so it can be copied as the start of a plugin.
cmake_minimum_required(VERSION 3.25)
project(halves LANGUAGES C CXX)
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)

# The program that loads a plugin brings MLIR's symbols.
add_library(halves MODULE halves.cpp)
target_compile_features(halves PRIVATE cxx_std_17)
target_include_directories(halves SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
