carillon_library(carillon_hessian
    SOURCES
        hessianclasses.h
        hessianreader.cpp hessianreader.h
        hessianrpc.cpp hessianrpc.h
        hessianwriter.cpp hessianwriter.h
    PUBLIC carillon_wire
)
