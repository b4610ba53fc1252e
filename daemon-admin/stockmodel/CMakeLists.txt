carillon_library(carillon_stock_model
    SOURCES stockjob.cpp stockjob.h
    PUBLIC carillon_wire
)
