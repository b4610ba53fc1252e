carillon_library(carillon_import
    SOURCES
        childgraph.cpp childgraph.h
        firecheck.cpp firecheck.h
        groupplan.cpp groupplan.h
        historyimport.cpp historyimport.h
        importer.cpp importer.h
        importplan.h
        importreport.cpp importreport.h
        jobplan.cpp jobplan.h
        schedulecheck.cpp schedulecheck.h
        userplan.cpp userplan.h
    PUBLIC carillon_scheduling
)
