# This folder builds on its own, so it can be copied as the start of a plugin.
cmake_minimum_required(VERSION 3.25)
project(halve LANGUAGES C CXX)
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)

# The program that loads a plugin brings LLVM's symbols.
add_library(halve MODULE halve.cpp)
target_compile_features(halve PRIVATE cxx_std_17)
target_include_directories(halve SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
