carillon_library(carillon_faults
    SOURCES
        accounts.cpp accounts.h
        editor.cpp editor.h
        faults.cpp faults.h
        queueingexecutor.cpp queueingexecutor.h
        site.cpp site.h
        storm.cpp storm.h
        wiretap.cpp wiretap.h
    PUBLIC carillon_test_support
)

carillon_test(accountcheck carillon_faults)
carillon_test(cluster carillon_faults)
carillon_test(storm carillon_faults)

add_executable(racecanary EXCLUDE_FROM_ALL racecanary.cpp)
target_link_libraries(racecanary PRIVATE carillon_daemon)
set_target_properties(racecanary PROPERTIES AUTOMOC OFF)
carillon_hint_races(racecanary)
if(CARILLON_SANITIZERS STREQUAL thread)
    add_test(NAME canary COMMAND racecanary)
    set_tests_properties(canary PROPERTIES PASS_REGULAR_EXPRESSION "data race .*racecanary.cpp" ENVIRONMENT TSAN_OPTIONS=)
endif()
