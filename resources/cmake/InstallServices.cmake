# Installs the files that name the prefix, which "cmake --install --prefix" can still change. It runs at install time,
# and is given programFolder, rootProgramFolder and configFolder, which may be relative.
cmake_policy(VERSION 3.25)

get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
cmake_path(ABSOLUTE_PATH programFolder BASE_DIRECTORY "${prefix}")
if(prefix MATCHES "^/(usr|usr/local)?$")
    cmake_path(ABSOLUTE_PATH configFolder BASE_DIRECTORY /)
else()
    cmake_path(ABSOLUTE_PATH configFolder BASE_DIRECTORY "${prefix}")
endif()

# install_filled(TEMPLATE DESTINATION [more permissions])
function(install_filled template destination)
    cmake_path(ABSOLUTE_PATH destination BASE_DIRECTORY "${prefix}")
    message(STATUS "Installing: $ENV{DESTDIR}${destination}")
    set(permissions OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ ${ARGN})
    configure_file("${template}" "$ENV{DESTDIR}${destination}" @ONLY FILE_PERMISSIONS ${permissions})
    set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} "${destination}" PARENT_SCOPE)
endfunction()

# Once it is there it is the operator's: it is not replaced, and is not in the manifest of what to uninstall.
function(install_config file)
    cmake_path(GET file FILENAME name)
    if(EXISTS "$ENV{DESTDIR}${configFolder}/${name}")
        message(STATUS "Keeping: $ENV{DESTDIR}${configFolder}/${name}")
    else()
        file(INSTALL "${file}" DESTINATION "${configFolder}" FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ)
    endif()
endfunction()

set(templates "${CMAKE_CURRENT_LIST_DIR}/../systemd")
foreach(daemon admin executor)
    install_config("${CMAKE_CURRENT_LIST_DIR}/../config/${daemon}.yaml")
    install_filled("${templates}/carillon-${daemon}.tmpfiles.in" lib/tmpfiles.d/carillon-${daemon}.conf)
endforeach()

install_filled("${templates}/carillon-admin.service.in" lib/systemd/system/carillon-admin.service)
install_filled("${templates}/carillon-adminctl.in" "${rootProgramFolder}/carillon-adminctl"
               OWNER_EXECUTE GROUP_EXECUTE WORLD_EXECUTE)

set(executorName executor)
set(executorFlags "")
install_filled("${templates}/carillon-executor.service.in" lib/systemd/system/carillon-executor.service)
# The flag keeps an instance whose config file is a copy of another's out of that one's journal.
set(executorName executor-%i)
set(executorFlags " --data %S/carillon/executor-%i")
install_filled("${templates}/carillon-executor.service.in" lib/systemd/system/carillon-executor@.service)
