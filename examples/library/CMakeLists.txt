# A project of its own, which finds an installed assay.
cmake_minimum_required(VERSION 3.25)
project(compiler_tests LANGUAGES C CXX)

find_package(Assay 0.1 REQUIRED)
find_package(GTest REQUIRED)

add_executable(halve_test halve_test.cpp)
target_link_libraries(halve_test PRIVATE Assay::assay GTest::gtest_main)
