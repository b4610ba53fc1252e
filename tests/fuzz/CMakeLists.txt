carillon_library(carillon_properties
    SOURCES properties.cpp properties.h
    PRIVATE carillon_api carillon_hessian carillon_masking carillon_runs carillon_yaml
)

carillon_test(properties carillon_properties)

# It links only in the build of "./dev fuzz"; elsewhere the target is there for the linter.
add_executable(carillon-fuzz EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(carillon-fuzz PRIVATE carillon_properties)
target_link_options(carillon-fuzz PRIVATE -fsanitize=fuzzer)
