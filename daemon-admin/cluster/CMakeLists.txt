carillon_library(carillon_cluster
    SOURCES
        databasethread.cpp databasethread.h
        leadership.cpp leadership.h
        leasekeeper.cpp leasekeeper.h
        postoffice.cpp postoffice.h
        relay.cpp relay.h
    PUBLIC carillon_scheduling
)
