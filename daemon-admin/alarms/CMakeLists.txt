find_package(CURL REQUIRED)

carillon_library(carillon_alarms
    SOURCES
        alarmmessage.cpp alarmmessage.h
        alarmroutes.cpp alarmroutes.h
        courier.cpp courier.h
        logtails.cpp logtails.h
        mailtext.cpp mailtext.h
        messenger.cpp messenger.h
        spokenlanguage.cpp spokenlanguage.h
        transfer.cpp transfer.h
        webhooks.cpp webhooks.h
    PUBLIC carillon_admin_api
    PRIVATE carillon_translations carillon_wording CURL::libcurl
)
