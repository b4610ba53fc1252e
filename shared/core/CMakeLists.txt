carillon_library(carillon_core
    SOURCES
        clock.cpp clock.h
        enumnames.h
        id.h
        idset.cpp idset.h
        inputfile.cpp inputfile.h
        result.cpp result.h
        text.cpp text.h
        timetext.cpp timetext.h
        version.cpp version.h
)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS CARILLON_VERSION="${PROJECT_VERSION}")
