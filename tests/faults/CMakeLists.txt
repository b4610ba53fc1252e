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
