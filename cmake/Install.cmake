# What is installed beside the program and its module, and the .deb that holds it all.

add_custom_command(OUTPUT assay.1 COMMAND assay --man > assay.1 DEPENDS assay)
add_custom_target(man_page ALL DEPENDS assay.1)
install(FILES ${PROJECT_BINARY_DIR}/assay.1 DESTINATION share/man/man1)
install(FILES scripts/completion.bash DESTINATION share/bash-completion/completions RENAME assay)
install(DIRECTORY corpus examples DESTINATION share/assay)
install(DIRECTORY docs/ DESTINATION share/doc/assay)

# The library is one archive of the engine and LLVM's encoder.
add_library(assay_library STATIC)
foreach(part encoders_term encoders_semantics encoders_arm encoders_llvm verifier_solve
    verifier_refine verifier_report verifier_api)
  target_sources(assay_library PRIVATE $<TARGET_OBJECTS:${part}>)
endforeach()
set_target_properties(assay_library PROPERTIES OUTPUT_NAME assay LINKER_LANGUAGE CXX)
install(TARGETS assay_library ARCHIVE DESTINATION lib/assay)
install(FILES verifier/api/assay.h DESTINATION include/assay)

include(CMakePackageConfigHelpers)
configure_package_config_file(cmake/AssayConfig.cmake.in AssayConfig.cmake
  INSTALL_DESTINATION lib/cmake/Assay)
write_basic_package_version_file(AssayConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/AssayConfig.cmake ${PROJECT_BINARY_DIR}/AssayConfigVersion.cmake
  DESTINATION lib/cmake/Assay)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The assay project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "translation validator for LLVM IR and MLIR")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Applies compiler rewrites, and proves them or refutes them with a counterexample.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The scan gives no least version for LLVM.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libllvm22 (>= 1:${LLVM_PACKAGE_VERSION})")
# What only the library and PDLL files need.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "llvm-22-dev, libz3-dev, libcadical-dev, libfmt-dev, libmlir-22-dev, mlir-22-tools")
include(CPack)
