find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# carillon_test(NAME libraries...) builds tst_NAME.cpp.
function(carillon_test name)
    add_executable(tst_${name} tst_${name}.cpp)
    target_link_libraries(tst_${name} PRIVATE carillon_test_support ${ARGN})
    target_precompile_headers(tst_${name} REUSE_FROM carillon_pch)
    carillon_hint_races(tst_${name})
    add_test(NAME ${name} COMMAND tst_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1")
endfunction()

add_subdirectory(support)
add_subdirectory(shared)
add_subdirectory(daemon-admin)
add_subdirectory(daemon-executor)
add_subdirectory(app-console)
add_subdirectory(endtoend)
add_subdirectory(compatibility)
add_subdirectory(faults)
add_subdirectory(fuzz)
add_subdirectory(bench)
