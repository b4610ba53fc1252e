# The system's C++ library can be older than the compiler's, as on Debian 12, so the compiler's is installed too, in a
# folder where only Carillon looks.

set(runtimeFolder ${CMAKE_INSTALL_LIBDIR}/carillon/runtime)

if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    foreach(library libstdc++.so.6 libgcc_s.so.1)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
                        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        file(REAL_PATH ${path} path)
        install(FILES ${path} DESTINATION ${runtimeFolder} RENAME ${library})
    endforeach()
endif()

# carillon_find_libraries_from(TARGET FOLDER [further library folders]) is for a target that is installed in FOLDER.
function(carillon_find_libraries_from name folder)
    set(libraryFolders ${runtimeFolder} ${ARGN})
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
    foreach(libraries IN LISTS libraryFolders)
        cmake_path(ABSOLUTE_PATH libraries BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
        cmake_path(RELATIVE_PATH libraries BASE_DIRECTORY ${folder})
        list(APPEND paths $ORIGIN/${libraries})
    endforeach()
    set_target_properties(${name} PROPERTIES INSTALL_RPATH "${paths}")
endfunction()
