find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

carillon_library(carillon_diff SOURCES linediff.cpp linediff.h PUBLIC carillon_json PRIVATE carillon_yaml)
target_include_directories(carillon_diff SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # dtl has a member that cannot compile, and that nothing uses.
    target_compile_options(carillon_diff PRIVATE -Wno-template-body)
endif()
