carillon_library(carillon_wire
    SOURCES
        envelope.cpp envelope.h
        logrequest.cpp logrequest.h
        registration.h
        runreport.cpp runreport.h
        stocknames.h
        trigger.cpp trigger.h
        wiretypes.cpp wiretypes.h
    PUBLIC carillon_domain carillon_http
)
