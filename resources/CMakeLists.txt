# What is installed beside the programs.

find_program(HELP2MAN help2man REQUIRED)
add_custom_target(carillon-manuals ALL)

# carillon_manual(PAGE PROGRAM COMMAND...) installs the man page that the command writes, as in carillon.1.
function(carillon_manual page program)
    add_custom_command(OUTPUT ${page} COMMAND ${ARGN} DEPENDS ${program} VERBATIM)
    target_sources(carillon-manuals PRIVATE ${page})
    string(REGEX MATCH "[0-9]$" section ${page})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
endfunction()

# carillon_manual_from_help(NAME SECTION PROGRAM SUMMARY)
function(carillon_manual_from_help name section program summary)
    if(TARGET ${program})
        set(file $<TARGET_FILE:${program}>)
    else()
        set(file ${program})
    endif()
    # With this HOME, a default below it reads the same for every user.
    carillon_manual(${name}.${section} ${program}
        ${CMAKE_COMMAND} -E env --unset=XDG_DATA_HOME "HOME=~" QT_QPA_PLATFORM=offscreen
        ${HELP2MAN} --no-info --section=${section} --name=${summary} --version-string=${PROJECT_VERSION}
        --output=${name}.${section} ${file})
endfunction()

carillon_manual(carillon.1 carillon sh -c "\"$0\" --manual-page >carillon.1" $<TARGET_FILE:carillon>)
carillon_manual_from_help(carillon-console 1 carillon-console "desktop console of the job scheduler Carillon")

set(bashCompletions ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES completion/carillon.bash DESTINATION ${bashCompletions} RENAME carillon)
install(FILES completion/carillon.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _carillon)

install(FILES schemas/jobfile.json DESTINATION ${CMAKE_INSTALL_DATADIR}/carillon)

if(CARILLON_CLIENTS_ONLY)
    return()
endif()

carillon_manual_from_help(carillon-admin 1 carillon-admin "plan and dispatch the jobs of Carillon")
carillon_manual_from_help(carillon-executor 1 carillon-executor "run the jobs of one Carillon group")
configure_file(systemd/carillon-adminctl.in carillon-adminctl COPYONLY)
carillon_manual_from_help(carillon-adminctl 8 ${CMAKE_CURRENT_BINARY_DIR}/carillon-adminctl
                          "run a command as the service carillon-admin")

install(FILES schemas/openapi.json examples/prometheus-rules.yaml DESTINATION ${CMAKE_INSTALL_DATADIR}/carillon)

foreach(daemon carillon-admin carillon-executor)
    install(FILES completion/daemon.bash DESTINATION ${bashCompletions} RENAME ${daemon})
    install(FILES systemd/${daemon}.sysusers DESTINATION lib/sysusers.d RENAME ${daemon}.conf)
endforeach()

install(CODE "
    set(programFolder \"${CMAKE_INSTALL_BINDIR}\")
    set(rootProgramFolder \"${CMAKE_INSTALL_SBINDIR}\")
    set(configFolder \"${CMAKE_INSTALL_SYSCONFDIR}/carillon\")")
install(SCRIPT cmake/InstallServices.cmake)
