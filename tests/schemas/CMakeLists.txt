carillon_library(carillon_descriptions
    SOURCES
        descriptions.cpp descriptions.h
        operations.cpp operations.h
        schemabook.cpp schemabook.h
    PUBLIC carillon_test_support
)

add_executable(carillon-schemas main.cpp)
target_link_libraries(carillon-schemas PRIVATE carillon_descriptions)
target_precompile_headers(carillon-schemas REUSE_FROM carillon_pch)

carillon_test(schemas carillon_admin carillon_descriptions)
