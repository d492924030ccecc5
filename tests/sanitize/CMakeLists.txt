# Shows that a fault in a worker fails a test. Other builds have the target only for the linter.
add_executable(faulty_worker faulty_worker.cpp)
target_link_libraries(faulty_worker PRIVATE verifier_run)
if(NOT ASSAY_SANITIZED)
  set_target_properties(faulty_worker PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

function(assay_expect_report fault text)
  add_test(NAME sanitize/${fault}
    COMMAND sh -c [["$@"; echo "status $?"]] sh ${launcher} $<TARGET_FILE:faulty_worker> ${fault})
  set_tests_properties(sanitize/${fault} PROPERTIES PASS_REGULAR_EXPRESSION "${text}.*status 1")
endfunction()

assay_expect_report(overflow "signed integer overflow")
assay_expect_report(bounds "heap-buffer-overflow")
assay_expect_report(assertion "AddressSanitizer: ABRT")
assay_expect_report(leak "detected memory leaks")
