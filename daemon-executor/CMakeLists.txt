add_subdirectory(supervisor)
add_subdirectory(journal)
add_subdirectory(logs)
add_subdirectory(process)
add_subdirectory(runs)
add_subdirectory(service)

# What C++ services embed. Its header needs no Qt, and all that is behind it stays hidden.
add_library(carillon_executor SHARED)
add_library(Carillon::Executor ALIAS carillon_executor)
target_sources(carillon_executor
    PRIVATE executor.cpp
    PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/carillon/executor.h include/carillon/runcontext.h
)
target_link_libraries(carillon_executor PRIVATE carillon_executor_service)
target_precompile_headers(carillon_executor REUSE_FROM carillon_pch)
target_compile_features(carillon_executor PUBLIC cxx_std_23)
set_target_properties(carillon_executor PROPERTIES
    OUTPUT_NAME carillon-executor EXPORT_NAME Executor DEFINE_SYMBOL "" VERSION ${PROJECT_VERSION} SOVERSION 0)
add_dependencies(carillon_executor carillon-supervisor)

carillon_hint_races(carillon_executor)
carillon_find_libraries_from(carillon_executor ${CMAKE_INSTALL_LIBDIR})

carillon_program(carillon-executor SOURCES main.cpp PRIVATE Carillon::Executor)
carillon_find_libraries_from(carillon-executor ${CMAKE_INSTALL_BINDIR} ${CMAKE_INSTALL_LIBDIR})

include(CMakePackageConfigHelpers)
set(packageFolder ${CMAKE_INSTALL_LIBDIR}/cmake/Carillon)
write_basic_package_version_file(CarillonConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS carillon_executor EXPORT Carillon FILE_SET HEADERS)
install(EXPORT Carillon NAMESPACE Carillon:: FILE CarillonConfig.cmake DESTINATION ${packageFolder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/CarillonConfigVersion.cmake DESTINATION ${packageFolder})
