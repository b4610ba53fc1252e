carillon_library(carillon_upkeep
    SOURCES
        monitor.cpp monitor.h
        retention.cpp retention.h
        sweep.cpp sweep.h
    PUBLIC carillon_alarms carillon_metrics
)
