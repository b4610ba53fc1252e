# How every Carillon target is compiled.

option(CARILLON_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

set(CARILLON_SANITIZERS "" CACHE STRING "What to pass to -fsanitize")

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Carillon needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${CARILLON_WARNINGS_AS_ERRORS})
set(CMAKE_AUTOMOC ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
# A library's objects need not wait for the libraries below it.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network)
find_package(PkgConfig REQUIRED)

# Flags are the same everywhere, so that one precompiled header fits libraries and programs alike.
add_compile_options(-fPIC -Wall -Wextra -Wpedantic -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC sees uninitialised values inside std::variant and std::optional where there are none.
    add_compile_options(-Wshadow=local -Wno-maybe-uninitialized)
    if(CMAKE_CXX_COMPILER_LAUNCHER MATCHES ccache)
        add_compile_options(-fpch-preprocess)
    endif()
endif()
if(LINUX)
    add_link_options(LINKER:--as-needed)
endif()
if(CARILLON_SANITIZERS)
    set(sanitizerFlag -fsanitize=${CARILLON_SANITIZERS})
    add_compile_options(${sanitizerFlag} -fno-sanitize-recover=all -O1 -g1 -fno-omit-frame-pointer)
    add_link_options(${sanitizerFlag})
endif()
add_compile_definitions(QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_FORCE_ASSERTS
                        _GLIBCXX_ASSERTIONS)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch.cpp CONTENT "")
add_library(carillon_pch OBJECT ${PROJECT_BINARY_DIR}/pch.cpp)
set_target_properties(carillon_pch PROPERTIES AUTOMOC OFF)
target_link_libraries(carillon_pch PRIVATE Qt6::Core)
# Qt Core only: any other module here would hide a wrong-way include.
target_precompile_headers(carillon_pch PRIVATE
    <QByteArray> <QCoreApplication> <QDateTime> <QDebug> <QDir> <QFile> <QHash> <QJsonArray> <QJsonDocument>
    <QJsonObject> <QList> <QLoggingCategory> <QMap> <QObject> <QPointer> <QProcess> <QRegularExpression> <QSet>
    <QString> <QStringList> <QThread> <QTimer> <QUrl> <QVariant>
    <algorithm> <array> <chrono> <deque> <expected> <functional> <map> <memory> <optional> <ranges> <set> <span>
    <unordered_map> <unordered_set> <variant> <vector>)

if(NOT CARILLON_CLIENTS_ONLY)
    add_library(carillon_race_hints OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/support/racehints.cpp)
    set_target_properties(carillon_race_hints PROPERTIES AUTOMOC OFF)
    target_link_libraries(carillon_race_hints PRIVATE Qt6::Core)
    target_link_options(carillon_race_hints INTERFACE
        LINKER:--export-dynamic-symbol=__tsan_default_options,--export-dynamic-symbol=__tsan_default_suppressions
        LINKER:--wrap=_ZN7QThread4waitE14QDeadlineTimer
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
endif()

function(carillon_hint_races name)
    if(CARILLON_SANITIZERS STREQUAL thread)
        target_link_libraries(${name} PRIVATE carillon_race_hints)
    endif()
endfunction()

function(carillon_configure_target name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE;PRECOMPILE")
    target_sources(${name} PRIVATE ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC Qt6::Core ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_PRECOMPILE)
        target_precompile_headers(${name} PRIVATE ${arg_PRECOMPILE})
    else()
        target_precompile_headers(${name} REUSE_FROM carillon_pch)
    endif()
endfunction()

# carillon_library(NAME SOURCES ... [PUBLIC libraries] [PRIVATE libraries] [PRECOMPILE headers])
# One layer. It exports its own folder and no other, so an include that goes the wrong way does not compile.
function(carillon_library name)
    add_library(${name} STATIC)
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    carillon_configure_target(${name} ${ARGN})
endfunction()

# carillon_program(NAME SOURCES ... PRIVATE libraries)
function(carillon_program name)
    add_executable(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    carillon_configure_target(${name} ${ARGN})
    carillon_hint_races(${name})
    carillon_find_libraries_from(${name} ${CMAKE_INSTALL_BINDIR})
    install(TARGETS ${name})
endfunction()
