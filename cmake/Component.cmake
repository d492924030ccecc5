# Makes the sources below <folder> a library named after its path: encoders/term is encoders_term.
# Its headers are reachable only through a link in the build tree that its users inherit, so an
# include that points against the layering does not compile. Sets `name`.
function(assay_library folder kind)
  get_filename_component(directory ${folder} ABSOLUTE)
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${directory})
  string(REPLACE "/" "_" name ${path})

  set(root ${PROJECT_BINARY_DIR}/include/${name})
  get_filename_component(parent ${root}/${path} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${directory} ${root}/${path} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${directory}
    ${directory}/*.cpp ${directory}/*.h)
  list(FILTER sources EXCLUDE REGEX "^(mlir|pdl)/")
  list(TRANSFORM sources PREPEND ${directory}/)
  add_library(${name} ${kind} ${sources})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(${name} PUBLIC ${root})
  set(name ${name} PARENT_SCOPE)
endfunction()

# assay_component(<folder> [USES <target>...] [PRIVATELY <target>...])
#
# A part of the program. A subfolder named `mlir` or `pdl` is left to assay_mlir_component.
function(assay_component folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATELY")
  assay_library(${folder} STATIC)
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATELY})
  target_precompile_headers(${name} REUSE_FROM llvm_headers)
endfunction()

# assay_mlir_component(<folder> USES <target>...)
#
# A part of the module that the program loads for MLIR. It takes only the headers of what it uses:
# the code is in the program, or else in the module too.
function(assay_mlir_component folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
  assay_library(${folder} OBJECT)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(${name} PUBLIC ${arg_USES} external::mlir)
  target_precompile_headers(${name} REUSE_FROM mlir_headers)
  set_property(GLOBAL APPEND PROPERTY assay_mlir_objects $<TARGET_OBJECTS:${name}>)
endfunction()

# Lets a program load the module for MLIR, which calls back into it.
function(assay_loads_mlir program)
  set_target_properties(${program} PROPERTIES
    ENABLE_EXPORTS ON
    LINK_LIBRARY_OVERRIDE WHOLE_ARCHIVE,encoders_term,encoders_semantics,encoders_llvm,verifier_input
    BUILD_RPATH "$ORIGIN/../lib/assay"
    INSTALL_RPATH "$ORIGIN/../lib/assay"
    INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()
