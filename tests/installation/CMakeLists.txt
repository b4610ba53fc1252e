carillon_library(carillon_notify_socket
    SOURCES notifysocket.cpp notifysocket.h
    PUBLIC carillon_test_support
)

carillon_test(services carillon_notify_socket Carillon::Executor)
carillon_test(installation)
add_dependencies(tst_installation carillon-manuals)
