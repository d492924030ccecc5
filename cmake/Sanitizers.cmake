# In the build of the `sanitize` preset, links tests/sanitize/hooks.cpp into each program.

add_library(sanitizer_hooks OBJECT EXCLUDE_FROM_ALL tests/sanitize/hooks.cpp)
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
  return()
endif()
set(ASSAY_SANITIZED ON)

# Some of the hooks run before the sanitizers have started.
target_compile_options(sanitizer_hooks PRIVATE -fno-sanitize=all)
set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
add_library(sanitized INTERFACE)
target_sources(sanitized INTERFACE "$<${is_program}:$<TARGET_OBJECTS:sanitizer_hooks>>")
target_link_options(sanitized INTERFACE
  "$<${is_program}:LINKER:--wrap=setrlimit,--wrap=send,--wrap=_Exit>")
link_libraries(sanitized)
